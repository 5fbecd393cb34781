<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { ReportFunnel } from '../api/schema';
import BarChart from './BarChart.vue';
import type { Colour } from './shapes';

const STAGES = {
  attempts: 'placed',
  placed: 'placed',
  confirmed: 'placed',
  paid: 'paid',
  awaitingPayment: 'held',
  expired: 'lost',
  cancelled: 'lost',
  refunded: 'lost',
} satisfies Record<string, Colour>;
type Stage = keyof typeof STAGES;

const props = defineProps<{ funnel: Pick<ReportFunnel, Stage> }>();
const { t } = useI18n();
const bars = computed(() =>
  Object.entries(STAGES).map(([stage, colour]) => ({
    name: t(`funnel.${stage}`),
    colour,
    value: props.funnel[stage as Stage],
  })),
);
</script>

<template>
  <BarChart :title="t('funnel.title')" :bars="bars" />
</template>
