<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import { money } from '../../shared/language';
import type { Item, Sale } from '../api/schema';

const MOST_TILES = 12;

const props = defineProps<{ sale: Sale }>();
const sku = defineModel<string>();
const { t } = useI18n();

const note = (item: Item) =>
  item.availability === 'available' ? money(item.priceMinor, props.sale.currency) : t(`phase.${item.availability}`);
</script>

<template>
  <select v-if="sale.items.length > MOST_TILES" v-model="sku" :aria-label="t('buy.item')">
    <option v-for="item in sale.items" :key="item.sku" :value="item.sku">{{ item.title }} · {{ note(item) }}</option>
  </select>
  <div v-else class="tiles" role="radiogroup" :aria-label="t('buy.item')">
    <label v-for="item in sale.items" :key="item.sku" :class="{ gone: item.availability !== 'available' }">
      <input v-model="sku" type="radio" name="sku" :value="item.sku" />
      <b>{{ item.title }}</b>
      <span class="muted">{{ note(item) }}</span>
    </label>
  </div>
</template>

<style scoped>
.tiles {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr));
  gap: 0.5rem;
}
select,
label {
  padding: 0.7rem 0.9rem;
  border: 1px solid var(--line);
  border-radius: var(--radius-small);
  background: var(--surface);
}
/* The browser's own arrow ignores the padding. */
select {
  padding-right: 2.5rem;
  background:
    linear-gradient(45deg, transparent 50%, var(--ink) 50%) right 1.35rem center / 0.35rem 0.35rem no-repeat,
    linear-gradient(135deg, var(--ink) 50%, transparent 50%) right 1rem center / 0.35rem 0.35rem no-repeat,
    var(--surface);
  text-overflow: ellipsis;
  appearance: none;
}
label {
  position: relative;
  display: grid;
  align-content: start;
  &.gone {
    border-style: dashed;
    background: none;
    color: var(--muted);
  }
  &:has(:checked) {
    border-color: var(--ink);
    box-shadow: inset 0 0 0 1px var(--ink);
  }
  &:has(:focus-visible) {
    outline: 2px solid var(--ink);
    outline-offset: 2px;
  }
}
input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  opacity: 0;
  cursor: pointer;
}
b {
  font-weight: 600;
  line-height: 1.3;
}
</style>
