<script setup lang="ts">
import type { OrderStatus } from '../api/schema';
import { TONES } from './tones';

defineProps<{ status: OrderStatus }>();

const CROSS = 'm7 7 10 10M17 7 7 17';
const PATHS: Record<Exclude<OrderStatus, 'queued'>, string> = {
  awaiting_payment: 'M5 8h14l1 12H4zM9 11V7a3 3 0 0 1 6 0v4',
  paid: 'm5 13 4.5 4.5L19 7',
  refunded: 'M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-2',
  expired: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18m0 4v5l3 2',
  cancelled: CROSS,
  rejected: CROSS,
};
</script>

<template>
  <span class="mark" :class="TONES[status]" aria-hidden="true">
    <span v-if="status === 'queued'" class="spinner" />
    <svg v-else :key="status" viewBox="0 0 24 24"><path :d="PATHS[status]" /></svg>
  </span>
</template>

<style scoped>
.mark {
  display: grid;
  place-items: center;
  width: 4rem;
  height: 4rem;
  border-radius: 50%;
  background: var(--tint);
  color: var(--tone);
  font-size: 1.75rem;
}
svg {
  width: 2rem;
  fill: none;
  stroke: currentColor;
  stroke-width: 2;
  stroke-linecap: round;
  stroke-linejoin: round;
  animation: arrive 0.35s ease-out;
}
@keyframes arrive {
  from {
    scale: 0.4;
  }
}
</style>
