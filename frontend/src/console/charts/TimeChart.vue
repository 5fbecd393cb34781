<script setup lang="ts">
import 'uplot/dist/uPlot.min.css';
import { useElementSize, usePreferredDark } from '@vueuse/core';
import uPlot from 'uplot';
import { onUnmounted, useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { locale } from '../../shared/language';
import type { Line } from './shapes';

const HEIGHT = 190;
const DAY_SECONDS = 86_400;

const props = defineProps<{ title: string; timesMs: number[]; lines: Line[]; timeZone?: string }>();
const { t } = useI18n();
const host = useTemplateRef<HTMLElement>('host');
const { width } = useElementSize(host);
let plot: uPlot | undefined;

const data = (): uPlot.AlignedData => [props.timesMs.map((ms) => ms / 1000), ...props.lines.map((line) => line.values)];
const figure = (value: number) => value.toLocaleString(locale.value, { maximumFractionDigits: 2 });
const brief = (value: number) =>
  value.toLocaleString(locale.value, { notation: 'compact', maximumSignificantDigits: 3 });

function clock(seconds: number, stepSeconds: number) {
  const parts: Intl.DateTimeFormatOptions =
    stepSeconds >= DAY_SECONDS
      ? { month: 'short', day: 'numeric' }
      : { timeStyle: stepSeconds < 60 ? 'medium' : 'short' };
  return new Date(seconds * 1000).toLocaleString(locale.value, {
    ...parts,
    hourCycle: 'h23',
    timeZone: props.timeZone,
  });
}

function draw(element: HTMLElement) {
  // A canvas knows no CSS variables, so the browser is asked what each comes to.
  const colour = (name: string) => {
    element.style.outlineColor = `var(--${name})`;
    return getComputedStyle(element).outlineColor;
  };
  const axis = {
    stroke: colour('muted'),
    font: `12px ${getComputedStyle(element).fontFamily}`,
    ticks: { show: false },
    grid: { stroke: colour('sunken'), width: 1 },
  };
  const options: uPlot.Options = {
    width: width.value,
    height: HEIGHT,
    padding: [8, 24, 0, 0],
    cursor: { y: false, drag: { x: false } },
    tzDate: (seconds) =>
      props.timeZone ? uPlot.tzDate(new Date(seconds * 1000), props.timeZone) : new Date(seconds * 1000),
    scales: {
      x: { range: (_plot, first, last) => [first, Math.max(last, first + 10)] },
      y: { range: (_plot, _least, most) => [0, most * 1.08 || 1] },
    },
    axes: [
      { ...axis, size: 26, space: 90, values: (_p, ticks, _a, _s, step) => ticks.map((at) => clock(at, step)) },
      { ...axis, size: 44, values: (_plot, ticks) => ticks.map(brief) },
    ],
    series: [
      { label: t('charts.time'), value: (_plot, at: number | null) => (at === null ? '' : clock(at, 1)) },
      ...props.lines.map((line) => ({
        label: line.name,
        stroke: colour(line.colour),
        fill: colour(line.colour).replace(/rgb\((.*)\)/, 'rgba($1, 0.1)'),
        width: 2,
        points: { show: () => props.timesMs.length < 4 },
        value: (_plot: uPlot, value: number | null) => (value === null ? '' : figure(value)),
      })),
    ],
  };
  return new uPlot(options, data(), element);
}

watch([width, locale, usePreferredDark(), () => props.timeZone], () => {
  plot?.destroy();
  plot = host.value && width.value ? draw(host.value) : undefined;
});
watch(data, (latest) => plot?.setData(latest));
onUnmounted(() => plot?.destroy());

const peaks = () =>
  props.lines.map(({ name, values }) => t('charts.peak', { name, peak: figure(Math.max(0, ...values.map(Number))) }));
</script>

<template>
  <section class="card panel stack">
    <h2>{{ title }}</h2>
    <div ref="host" class="chart" role="img" :aria-label="peaks().join(' ')" />
  </section>
</template>

<!-- Not scoped, since uPlot makes these elements. -->
<style>
.chart {
  min-height: 14rem;
  overflow: hidden;
  .uplot {
    font-family: inherit;
  }
  .u-legend {
    font-size: 0.86rem;
    text-align: start;
    tr {
      margin-right: 0.5rem;
    }
    :is(th, td):nth-child(n) {
      padding: 0.1rem 0.2rem;
      border: 0;
    }
    .u-series th::after,
    .u-series:first-child th {
      display: none;
    }
  }
}
</style>
