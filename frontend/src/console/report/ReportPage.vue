<script setup lang="ts">
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { useRoute, useRouter } from 'vue-router';
import { ownZone, readWallTime, type WallTime, wallTimeOf } from '../editor/wallTime';
import WallTimeField from '../editor/WallTimeField.vue';
import PageHead from '../parts/PageHead.vue';
import { useQuery } from '../parts/useQuery';
import ForChosenSale from '../sales/ForChosenSale.vue';
import ReplayDownload from './ReplayDownload.vue';
import ReportFigures from './ReportFigures.vue';

const { t } = useI18n();
const route = useRoute();
const router = useRouter();
const zone = ownZone();
const [from, to] = [useQuery('from'), useQuery('to')];

const shownAs = (time: string): WallTime =>
  Number.isNaN(Date.parse(time)) ? { shown: '' } : wallTimeOf(new Date(time).toISOString(), zone);
const typed = ref({ from: shownAs(from.value), to: shownAs(to.value) });
const range = () => ({ from: from.value || undefined, to: to.value || undefined });

async function apply() {
  const [first, last] = [readWallTime(typed.value.from, zone), readWallTime(typed.value.to, zone)];
  // The field itself says what is wrong with a skipped or repeated time.
  if ([first, last].some(({ kind, instant }) => kind !== 'blank' && !instant)) return;
  await router.replace({ query: { ...route.query, from: first.instant, to: last.instant } });
}

async function clear() {
  typed.value = { from: { shown: '' }, to: { shown: '' } };
  await apply();
}
</script>

<template>
  <PageHead :title="t('report.title')" :lead="t('report.lead', { zone })" />
  <ForChosenSale @submit="apply">
    <template #filters>
      <WallTimeField v-model="typed.from" :label="t('report.from')" :zone="zone" />
      <WallTimeField v-model="typed.to" :label="t('report.to')" :zone="zone" />
      <button class="button primary">{{ t('report.apply') }}</button>
      <button v-if="from || to" type="button" class="button" @click="clear">{{ t('report.whole') }}</button>
    </template>
    <template #default="{ id }">
      <ReportFigures :sale="id" :range="range()" />
      <ReplayDownload :sale="id" :range="range()" />
    </template>
  </ForChosenSale>
</template>

<style scoped>
.field:has([type='datetime-local']) {
  min-width: 14rem;
}
</style>
