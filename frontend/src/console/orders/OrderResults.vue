<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import { count, money } from '../../shared/language';
import { answerOf, api } from '../api/client';
import { saveFile } from '../api/files';
import type { OrderStatus } from '../api/schema';
import { useAction } from '../api/useAction';
import { usePages } from '../api/usePages';
import DataTable from '../parts/DataTable.vue';
import PageTurner from '../parts/PageTurner.vue';
import StatusBadge from '../parts/StatusBadge.vue';
import { exactly } from '../parts/times';
import TroubleNote from '../parts/TroubleNote.vue';
import WhenLoaded from '../parts/WhenLoaded.vue';
import { pathOf } from '../sales/sales';
import OrderLink from './OrderLink.vue';

const props = defineProps<{ sale: string; filter: { id?: string; shopper?: string; status?: OrderStatus } }>();
const { t } = useI18n();

const { page, turner } = usePages(
  (paging, signal) => {
    const params = { ...pathOf(props.sale), query: { ...props.filter, ...paging } };
    return answerOf(api.GET('/api/admin/sales/{sale}/orders', { params, signal }));
  },
  { of: () => props, restMs: 5000 },
);

const exporting = useAction(async () => {
  const { sale, filter } = props;
  const params = { ...pathOf(sale), query: filter };
  const file = await answerOf(api.GET('/api/admin/sales/{sale}/orders.csv', { params, parseAs: 'blob' }));
  saveFile(file, `${sale}-orders.csv`);
});
</script>

<template>
  <WhenLoaded v-slot="{ value: { orders } }" :of="page">
    <div v-if="orders.length" class="cluster spread">
      <p class="muted">{{ t('orders.exportHint') }}</p>
      <button type="button" class="button" @click="exporting.run()">
        <span v-if="exporting.pending" class="spinner" />{{ t('orders.export') }}
      </button>
    </div>
    <TroubleNote :trouble="exporting.trouble" />
    <DataTable
      :label="t('orders.title')"
      :columns="['order', 'status', 'shopper', 'item', '#total', 'placed']"
      :empty="!orders.length && t('orders.none')"
    >
      <tr v-for="order in orders" :key="order.id">
        <td><OrderLink :id="order.id" /></td>
        <td><StatusBadge :status="order.status" /> <StatusBadge v-if="order.refundDue" status="refund_due" /></td>
        <td class="text">{{ order.shopper }}</td>
        <td>{{ count(order.quantity) }} × {{ order.sku }}</td>
        <td class="number">{{ money(order.totalMinor, order.currency) }}</td>
        <td>{{ exactly(order.placedAt) }}</td>
      </tr>
    </DataTable>
    <p v-if="!orders.length && filter.id">{{ t('orders.elsewhere') }} <OrderLink :id="filter.id" /></p>
  </WhenLoaded>
  <PageTurner :of="turner" />
</template>
