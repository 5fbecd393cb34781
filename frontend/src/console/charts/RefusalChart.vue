<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import { useWords } from '../parts/words';
import BarChart from './BarChart.vue';

/** `refusals` is null while they cannot be counted. */
defineProps<{ refusals: { reason: string; count: number }[] | null }>();
const { t } = useI18n();
const word = useWords();
</script>

<template>
  <BarChart
    :title="t('charts.refusals')"
    :bars="
      (refusals ?? []).map(({ reason, count }) => ({ name: word('reason', reason), value: count, colour: 'refused' }))
    "
    :empty="t(refusals ? 'charts.noRefusals' : 'charts.refusalsUnknown')"
  />
</template>
