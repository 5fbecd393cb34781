<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { serverTimeMs } from '../api/serverTime';
import { PHASE_TONES, phaseOf, type Timing } from './phase';

const props = defineProps<{ sale: Timing & { sandbox: boolean } }>();
const { t } = useI18n();
const phase = computed(() => phaseOf(props.sale, serverTimeMs.value));
</script>

<template>
  <span class="badges">
    <span class="badge" :class="PHASE_TONES[phase]">{{ t(`phase.${phase}`) }}</span>
    <span v-if="sale.sandbox" class="badge neutral">{{ t('sale.sandbox') }}</span>
  </span>
</template>

<style scoped>
.badges {
  display: inline-flex;
  gap: 0.35rem;
}
</style>
