<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { count } from '../../shared/language';
import type { Item } from '../api/schema';

const props = defineProps<{ items: Item[] }>();
const { t } = useI18n();

const total = (field: 'stock' | 'available' | 'held') =>
  computed(() => props.items.reduce((sum, item) => sum + item[field], 0));
const [stock, available, held] = [total('stock'), total('available'), total('held')];
const share = (units: number) => (units ? `max(0.5rem, ${(100 * units) / stock.value}%)` : '0');
</script>

<template>
  <div>
    <div class="bar" aria-hidden="true">
      <span class="available" :style="{ width: share(available) }" />
      <span class="held" :style="{ width: share(held) }" />
    </div>
    <p class="row muted">
      <b>{{ t('stock.left', { available: count(available), stock: count(stock) }) }}</b>
      <span v-if="held">{{ t('stock.held', { held: count(held) }) }}</span>
    </p>
  </div>
</template>

<style scoped>
.bar {
  display: flex;
  height: 0.5rem;
  margin-bottom: 0.45rem;
  overflow: hidden;
  border-radius: 1rem;
  background: var(--sunken);
  span {
    transition: width 0.6s;
  }
}
.available {
  background: var(--accent);
}
.held {
  background: repeating-linear-gradient(-45deg, var(--accent) 0 2px, transparent 2px 5px);
  opacity: 0.55;
}
b {
  color: var(--ink);
  font-weight: 600;
}
</style>
