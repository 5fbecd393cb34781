<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import { count, locale, money } from '../../shared/language';
import { minorDigits } from '../../shared/money';
import { answerOf, api } from '../api/client';
import type { Report } from '../api/schema';
import { useLoaded } from '../api/useLoaded';
import FunnelChart from '../charts/FunnelChart.vue';
import RefusalChart from '../charts/RefusalChart.vue';
import type { Line } from '../charts/shapes';
import TimeChart from '../charts/TimeChart.vue';
import FigureTiles from '../parts/FigureTiles.vue';
import { exactly, lasting } from '../parts/times';
import WhenLoaded from '../parts/WhenLoaded.vue';
import { pathOf } from '../sales/sales';
import ReportItems from './ReportItems.vue';

const props = defineProps<{ sale: string; range: { from?: string; to?: string } }>();
const { t } = useI18n();

// While a large sale is being counted, the answer is empty or an earlier count.
const loaded = useLoaded<Report | undefined>(
  (signal) =>
    answerOf(
      api.GET('/api/admin/sales/{sale}/report', { params: { ...pathOf(props.sale), query: props.range }, signal }),
    ),
  { of: () => props, restMs: (report) => (!report || report.stale ? 2000 : undefined) },
);

const share = (rate: number | null) =>
  rate?.toLocaleString(locale.value, { style: 'percent', maximumFractionDigits: 1 }) ?? '–';

const figuresOf = (report: Report) => [
  {
    name: t('columns.revenue'),
    value: money(report.revenueMinor, report.currency),
    note: t('report.refunded', { amount: money(report.refundedMinor, report.currency) }),
  },
  {
    name: t('report.paymentRate'),
    value: share(report.paymentRate),
    note: t('report.expired', { share: share(report.expiryRate) }),
  },
  { name: t('report.peak'), value: count(report.peakOrdersPerSecond), note: t('report.peakNote') },
  { name: t('columns.soldOutAfter'), value: lasting(report.soldOutAfterMs), note: t('report.soldOutNote') },
  { name: t('columns.unmetDemand'), value: count(report.unmetDemand), note: t('report.unmetNote') },
];

const timesOf = ({ timeline }: Report) => timeline.map((point) => Date.parse(point.at));

const ratesOf = ({ timeline, bucketSeconds }: Report): Line[] =>
  (['placed', 'paid', 'refused'] as const).map((total) => ({
    name: t(`funnel.${total}`),
    colour: total,
    values: timeline.map((point) => point[total] / bucketSeconds),
  }));

function revenueOf({ timeline, currency }: Report): Line[] {
  let minor = 0;
  const values = timeline.map((point) => (minor += point.revenueMinor) / 10 ** minorDigits(currency));
  return [{ name: currency, colour: 'paid', values }];
}
</script>

<template>
  <WhenLoaded v-slot="{ value: report }" :of="loaded">
    <template v-if="report">
      <FigureTiles :figures="figuresOf(report)" />
      <div v-if="report.timeline.length" class="columns wide">
        <TimeChart :title="t('charts.rates')" :times-ms="timesOf(report)" :lines="ratesOf(report)" />
        <TimeChart :title="t('report.revenue')" :times-ms="timesOf(report)" :lines="revenueOf(report)" />
        <FunnelChart :funnel="report.funnel" />
        <RefusalChart :refusals="report.refusals" />
      </div>
      <p v-else class="card empty">{{ t('report.none') }}</p>
      <ReportItems :report="report" />
      <div class="cluster">
        <p class="muted" role="status">
          {{ t(report.stale ? 'report.stale' : 'report.asOf', { time: exactly(report.asOf) }) }}
        </p>
        <button type="button" class="button small" @click="loaded.reload">{{ t('report.recount') }}</button>
      </div>
    </template>
  </WhenLoaded>
</template>
