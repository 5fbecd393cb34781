<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { count } from '../../shared/language';
import { answerOf, api } from '../api/client';
import type { LiveSale } from '../api/schema';
import { useLoaded } from '../api/useLoaded';
import BarChart from '../charts/BarChart.vue';
import FunnelChart from '../charts/FunnelChart.vue';
import RefusalChart from '../charts/RefusalChart.vue';
import type { Bar, Line } from '../charts/shapes';
import TimeChart from '../charts/TimeChart.vue';
import FigureTiles from '../parts/FigureTiles.vue';
import { lasting } from '../parts/times';
import WhenLoaded from '../parts/WhenLoaded.vue';
import { usePartitions } from '../partitions/usePartitions';
import { pathOf } from '../sales/sales';
import { funnelOf, perSecond, withSample } from './samples';

const MOST_BARS = 12;

const props = defineProps<{ sale: string }>();
const { t } = useI18n();
const live = useLoaded(
  (signal) => answerOf(api.GET('/api/admin/sales/{sale}/live', { params: pathOf(props.sale), signal })),
  { restMs: 1000 },
);
const partitions = usePartitions();
const orders = computed(() => (partitions.trouble ? undefined : partitions.value?.topics[0]));

const samples = shallowRef<LiveSale[]>([]);
watch(
  () => live.value,
  (latest) => latest && (samples.value = withSample(samples.value, latest)),
);
const timesMs = computed(() => samples.value.map((sample) => Date.parse(sample.countedAt)));

const rates = computed<Line[]>(() =>
  (['placed', 'paid', 'refused'] as const).map((total) => ({
    name: t(`funnel.${total}`),
    colour: total,
    values: perSecond(samples.value, total),
  })),
);
const stock = computed<Line[]>(() =>
  (['available', 'held', 'paid'] as const).map((kind) => ({
    name: t(`columns.${kind}`),
    colour: kind === 'available' ? 'placed' : kind,
    values: samples.value.map((sample) => sample.stock[kind]),
  })),
);
const latency = computed<Line[]>(() =>
  (['p50Ms', 'p99Ms'] as const).map((rank) => ({
    name: t(`live.${rank}`),
    colour: rank === 'p50Ms' ? 'placed' : 'refused',
    values: samples.value.map((sample) => sample.latency?.[rank] ?? null),
  })),
);
const lags = computed<Bar[]>(() =>
  (orders.value?.partitions ?? [])
    .toSorted((a, b) => b.lag - a.lag)
    .slice(0, MOST_BARS)
    .sort((a, b) => a.partition - b.partition)
    .map(({ partition, lag }) => ({ name: t('live.partition', { partition }), colour: 'held', value: lag })),
);

const figuresOf = (now: LiveSale) => [
  {
    name: t('columns.available'),
    value: count(now.stock.available),
    note: t('live.ofStock', { stock: count(now.stock.total) }),
  },
  {
    name: t('funnel.placed'),
    value: count(now.funnel.ordered),
    note: t('perSecond', { rate: count(Math.round(rates.value[0]?.values.at(-1) ?? 0)) }),
  },
  {
    name: t('funnel.paid'),
    value: count(funnelOf(now).paid),
    note: t('live.awaiting', { count: count(now.funnel.awaitingPayment) }),
  },
  {
    name: t('live.decision'),
    value: lasting(now.latency?.p50Ms),
    note: `${t('live.p99Ms')} ${lasting(now.latency?.p99Ms)}`,
  },
  { name: t('columns.lag'), value: orders.value ? count(orders.value.lag) : '–', note: t('live.allSales') },
];
</script>

<template>
  <WhenLoaded v-slot="{ value }" :of="live">
    <FigureTiles :figures="figuresOf(value)" />
    <div class="columns wide">
      <TimeChart :title="t('charts.rates')" :times-ms="timesMs" :lines="rates" />
      <TimeChart :title="t('columns.stock')" :times-ms="timesMs" :lines="stock" />
      <FunnelChart :funnel="funnelOf(value)" />
      <TimeChart :title="t('live.latency')" :times-ms="timesMs" :lines="latency" />
      <RefusalChart :refusals="value.refusals" />
      <BarChart
        :title="t((orders?.partitions.length ?? 0) > MOST_BARS ? 'live.worstLag' : 'live.lag')"
        :bars="lags"
        :empty="t(partitions.trouble ? 'live.lagUnknown' : 'loading')"
      />
    </div>
  </WhenLoaded>
</template>
