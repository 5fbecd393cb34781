<script setup lang="ts">
import { ref, shallowRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { count } from '../../shared/language';
import type { Item, Sale } from '../api/schema';
import { announce } from '../parts/announcement';
import ConfirmedAction from '../parts/ConfirmedAction.vue';
import FormField from '../parts/FormField.vue';
import { saveSale } from './sales';

const props = defineProps<{ sale: Sale; item: Item }>();
const emit = defineEmits<{ changed: [] }>();
const { t } = useI18n();
const added = ref<number | ''>('');

// Fixed when the dialog opens, so that sending again after a lost answer cannot add the units twice.
const seen = shallowRef({ ...props });
const stock = () => seen.value.item.stock + Number(added.value);

function begin() {
  seen.value = { ...props };
  added.value = '';
}

async function restock() {
  const { sale, item } = seen.value;
  const items = sale.items.map((each) => (each.sku === item.sku ? { ...each, stock: stock() } : each));
  await saveSale(sale.id, { ...sale, items }, sale.version);
  announce(t('restock.done', { title: item.title, stock: count(stock()) }));
  emit('changed');
}
</script>

<template>
  <ConfirmedAction
    class="small"
    :aria-label="t('restock.title', { title: item.title })"
    :label="t('restock.label')"
    :title="t('restock.title', { title: item.title })"
    :confirm="t('restock.confirm')"
    :act="restock"
    @open="begin"
  >
    <FormField
      v-slot="field"
      :label="t('restock.units')"
      :hint="t('restock.hint', { before: count(seen.item.stock), after: count(stock()) })"
    >
      <input v-model="added" v-bind="field" type="number" min="1" max="1000000000" required />
    </FormField>
  </ConfirmedAction>
</template>
