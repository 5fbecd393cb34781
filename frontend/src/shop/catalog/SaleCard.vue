<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { RouterLink } from 'vue-router';
import { money } from '../../shared/language';
import type { Sale } from '../api/schema';
import type { Phase } from './phase';
import PhaseBadge from './PhaseBadge.vue';
import SalePicture from './SalePicture.vue';
import SaleTiming from './SaleTiming.vue';
import StockBar from './StockBar.vue';

const props = defineProps<{ sale: Sale; phase: Phase }>();
const { t } = useI18n();

const price = computed(() => {
  const prices = props.sale.items.map((item) => item.priceMinor);
  const lowest = money(Math.min(...prices), props.sale.currency);
  return new Set(prices).size > 1 ? t('sales.from', { price: lowest }) : lowest;
});
</script>

<template>
  <li class="card" :class="{ over: phase === 'ended' || phase === 'sold_out' }">
    <SalePicture class="cover" :sale="sale.id" :image="sale.image ?? sale.items[0]?.image" />
    <div class="body stack">
      <div class="row"><PhaseBadge :phase /><SaleTiming :sale :phase /></div>
      <div>
        <h2>
          <RouterLink :to="{ name: 'sale', params: { id: sale.id } }">{{ sale.title }}</RouterLink>
        </h2>
        <p class="price">{{ price }}</p>
      </div>
      <StockBar v-if="phase !== 'ended'" :items="sale.items" />
    </div>
  </li>
</template>

<style scoped>
.card {
  position: relative;
  overflow: hidden;
  transition:
    translate 0.2s,
    box-shadow 0.2s;
  &:hover {
    translate: 0 -2px;
    box-shadow: 0 0.75rem 2rem -0.75rem #0003;
  }
}
.cover {
  aspect-ratio: 16 / 10;
}
.over .cover {
  filter: grayscale(1);
  opacity: 0.6;
}
.body {
  --gap: 0.9rem;
  padding: 1.15rem 1.25rem 1.25rem;
}
.price {
  margin-top: 0.25rem;
  color: var(--muted);
}
a {
  text-decoration: none;
  &::after {
    content: '';
    position: absolute;
    inset: 0;
  }
}
</style>
