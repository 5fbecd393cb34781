<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import type { Phase } from './phase';

defineProps<{ phase: Phase }>();
const { t } = useI18n();

const TONES: Record<Phase, string> = {
  live: 'hot',
  all_reserved: 'warning',
  paused: 'warning',
  not_started: 'neutral',
  sold_out: 'neutral',
  ended: 'neutral',
};
</script>

<template>
  <span class="badge" :class="[TONES[phase], phase]">{{ t(`phase.${phase}`) }}</span>
</template>

<style scoped>
.live::before {
  content: '';
  display: inline-block;
  width: 0.5rem;
  height: 0.5rem;
  margin: 0 0.4rem 0.05rem 0;
  border-radius: 50%;
  background: currentColor;
  animation: pulse 1s ease-in-out infinite alternate;
}
@keyframes pulse {
  to {
    opacity: 0.3;
  }
}
</style>
