<script setup lang="ts">
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { count, money } from '../../shared/language';
import type { Sale } from '../api/schema';
import MeterBar from '../charts/MeterBar.vue';
import DataTable from '../parts/DataTable.vue';
import PageTurner from '../parts/PageTurner.vue';
import { matching, useSlices } from '../parts/useSlices';
import ItemsHead from './ItemsHead.vue';
import RestockAction from './RestockAction.vue';

const props = defineProps<{ sale: Sale }>();
defineEmits<{ changed: [] }>();
const { t } = useI18n();
const sought = ref('');
const found = computed(() => matching(props.sale.items, sought.value, (item) => [item.sku, item.title]));
const slices = useSlices(() => found.value);
</script>

<template>
  <ItemsHead v-model="sought" :total="sale.items.length" />
  <DataTable
    :label="t('columns.items')"
    :columns="['item', '#price', '#stock', '#available', '#held', '#paid', '#withdrawn', '', '']"
    :empty="!found.length && t('noMatch')"
  >
    <tr v-for="item in slices.rows" :key="item.sku">
      <td class="text">
        {{ item.title }} <small>{{ item.sku }}</small>
      </td>
      <td class="number">{{ money(item.priceMinor, sale.currency) }}</td>
      <td v-for="kind in ['stock', 'available', 'held', 'paid', 'withdrawn'] as const" :key="kind" class="number">
        {{ count(item[kind]) }}
      </td>
      <td>
        <MeterBar
          :whole="item.stock"
          :parts="[
            { colour: 'paid', value: item.paid },
            { colour: 'held', value: item.held },
            { colour: 'lost', value: item.withdrawn },
          ]"
        />
      </td>
      <td class="number"><RestockAction :sale="sale" :item="item" @changed="$emit('changed')" /></td>
    </tr>
  </DataTable>
  <PageTurner :of="slices" />
</template>
