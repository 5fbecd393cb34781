<script setup lang="ts">
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { count, money } from '../../shared/language';
import type { Report } from '../api/schema';
import DataTable from '../parts/DataTable.vue';
import PageTurner from '../parts/PageTurner.vue';
import { lasting } from '../parts/times';
import { matching, useSlices } from '../parts/useSlices';
import ItemsHead from '../sales/ItemsHead.vue';

const props = defineProps<{ report: Report }>();
const { t } = useI18n();
const sought = ref('');
const bestFirst = computed(() => props.report.items.toSorted((a, b) => b.revenueMinor - a.revenueMinor));
const found = computed(() => matching(bestFirst.value, sought.value, (item) => [item.sku, item.title]));
const slices = useSlices(() => found.value, 10);
</script>

<template>
  <ItemsHead v-model="sought" :total="report.items.length" />
  <DataTable
    :label="t('columns.items')"
    :columns="['item', '#stock', '#held', '#paid', '#revenue', '#unmetDemand', '#soldOutAfter']"
    :empty="!found.length && t('noMatch')"
  >
    <tr v-for="item in slices.rows" :key="item.sku">
      <td class="text">
        {{ item.title }} <small>{{ item.sku }}</small>
      </td>
      <td class="number">{{ count(item.stock) }}</td>
      <td class="number">{{ count(item.unitsHeld) }}</td>
      <td class="number">{{ count(item.unitsPaid) }}</td>
      <td class="number">{{ money(item.revenueMinor, report.currency) }}</td>
      <td class="number">{{ count(item.unmetDemand) }}</td>
      <td class="number">{{ lasting(item.soldOutAfterMs) }}</td>
    </tr>
  </DataTable>
  <PageTurner :of="slices" />
</template>
