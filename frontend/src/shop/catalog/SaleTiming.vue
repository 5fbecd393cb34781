<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import type { Sale } from '../api/schema';
import CountDown from '../clock/CountDown.vue';
import type { Phase } from './phase';

defineProps<{ sale: Sale; phase: Phase }>();
const { t } = useI18n();
</script>

<template>
  <span v-if="phase === 'not_started'" class="muted">{{ t('sale.startsIn') }} <CountDown :to="sale.startsAt" /></span>
  <span v-else-if="phase !== 'ended' && phase !== 'sold_out'" class="muted"
    >{{ t('sale.endsIn') }} <CountDown :to="sale.endsAt"
  /></span>
</template>
