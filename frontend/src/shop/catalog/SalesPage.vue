<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { serverNow } from '../clock/serverClock';
import PagePlaceholder from '../PagePlaceholder.vue';
import { usePageTitle } from '../pageTitle';
import { phaseOf, PHASES } from './phase';
import SaleCard from './SaleCard.vue';
import { useSales } from './useSale';

const { t } = useI18n();
const { value: sales, trouble } = useSales(5000);
usePageTitle(() => t('sales.title'));

const second = computed(() => serverNow.value && Math.floor(serverNow.value / 1000));
const cards = computed(() => {
  if (!second.value) return undefined;
  const now = second.value * 1000;
  const distance = (iso: string) => Math.abs(Date.parse(iso) - now);
  return sales.value
    ?.map((sale) => ({ sale, phase: phaseOf(sale, now) }))
    .sort(
      (a, b) =>
        PHASES.indexOf(a.phase) - PHASES.indexOf(b.phase) || distance(a.sale.startsAt) - distance(b.sale.startsAt),
    );
});
</script>

<template>
  <div class="stack">
    <div>
      <h1>{{ t('sales.title') }}</h1>
      <p class="lead">{{ t('sales.lead') }}</p>
    </div>
    <PagePlaceholder v-if="!cards?.length" :why="cards ? 'sales.none' : trouble" />
    <ul v-else>
      <SaleCard v-for="{ sale, phase } in cards" :key="sale.id" :sale :phase />
    </ul>
  </div>
</template>

<style scoped>
.lead {
  margin: 0.4rem 0 0.5rem;
  color: var(--muted);
  font-size: 1.1rem;
}
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
  gap: 1.5rem;
}
</style>
