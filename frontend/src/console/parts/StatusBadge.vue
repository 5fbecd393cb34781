<script setup lang="ts">
import { useWords } from '../parts/words';

const TONES: Record<string, string> = {
  paid: 'good',
  delivered: 'good',
  redriven: 'good',
  up: 'good',
  awaiting_payment: 'warning',
  pending: 'warning',
  degraded: 'warning',
  lag: 'warning',
  refund_due: 'hot',
  failed: 'hot',
  parked: 'hot',
  down: 'hot',
  drift: 'hot',
};

/** The state of an order, a payment, a webhook, a dead letter or a server. */
defineProps<{ status: string }>();
const word = useWords();
</script>

<template>
  <span class="badge" :class="TONES[status] ?? 'neutral'">{{ word('status', status) }}</span>
</template>
