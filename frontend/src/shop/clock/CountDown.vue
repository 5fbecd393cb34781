<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { secondsUntil, serverNow } from './serverClock';

const props = defineProps<{ to: string; large?: boolean }>();
const { t } = useI18n();

const seconds = computed(() => secondsUntil(props.to, serverNow.value ?? Infinity));
const parts = computed(() => {
  const left = seconds.value;
  const all = [
    { unit: 'days', value: Math.floor(left / 86_400) },
    { unit: 'hours', value: Math.floor(left / 3600) % 24 },
    { unit: 'minutes', value: Math.floor(left / 60) % 60 },
    { unit: 'seconds', value: left % 60 },
  ];
  if (left >= 86_400) return props.large ? all : all.slice(0, 2);
  return all.slice(left >= 3600 || props.large ? 1 : 2);
});
</script>

<template>
  <span v-if="large" class="tiles" role="timer">
    <span v-for="{ unit, value } in parts" :key="unit">
      <b>{{ String(value).padStart(2, '0') }}</b>
      {{ t(`clock.long.${unit}`) }}
    </span>
  </span>
  <b v-else class="inline" role="timer">{{
    parts.map(({ unit, value }) => t(`clock.short.${unit}`, { value })).join(' ')
  }}</b>
</template>

<style scoped>
b {
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}
.inline {
  color: var(--ink);
  font-weight: 600;
}
.tiles {
  display: flex;
  gap: 0.5rem;
  > span {
    flex: 1;
    padding: 0.7rem 0 0.6rem;
    border-radius: var(--radius-small);
    background: var(--ink);
    color: var(--page);
    font-size: 0.8rem;
    text-align: center;
  }
  b {
    display: block;
    font-size: clamp(2rem, 5vw, 2.9rem);
    line-height: 1.05;
    letter-spacing: -0.03em;
  }
}
</style>
