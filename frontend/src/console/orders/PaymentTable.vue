<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import { money } from '../../shared/language';
import { answerOf, api } from '../api/client';
import type { OrderPayment } from '../api/schema';
import { announce } from '../parts/announcement';
import ConfirmedAction from '../parts/ConfirmedAction.vue';
import DataTable from '../parts/DataTable.vue';
import StatusBadge from '../parts/StatusBadge.vue';
import { exactly } from '../parts/times';
import OrderLink from './OrderLink.vue';

defineProps<{ payments: OrderPayment[] }>();
const emit = defineEmits<{ changed: [] }>();
const { t } = useI18n();

async function settle(orderId: string, paymentId: string) {
  const { payment } = await answerOf(api.POST('/api/admin/refunds-due/settle', { body: { orderId, paymentId } }));
  announce(t(payment.state === 'returned' ? 'refundsDue.settled' : 'order.underWay'));
  emit('changed');
}
</script>

<template>
  <DataTable
    :label="t('order.payments')"
    :columns="['payment', 'order', 'status', '#amount', 'received', '']"
    :empty="!payments.length && t('refundsDue.none')"
  >
    <tr v-for="{ orderId, order, payment } in payments" :key="`${orderId} ${payment.paymentId}`">
      <td class="text">{{ payment.paymentId }}</td>
      <td>
        <OrderLink v-if="order" :id="orderId" />
        <template v-else
          ><code>{{ orderId }}</code> <small>{{ t('refundsDue.unknownOrder') }}</small></template
        >
      </td>
      <td><StatusBadge :status="payment.state" /></td>
      <td class="number">{{ money(payment.amountMinor, payment.currency) }}</td>
      <td>{{ exactly(payment.receivedAt) }}</td>
      <td class="number">
        <ConfirmedAction
          v-if="payment.state === 'refund_due'"
          class="small"
          :label="t('refundsDue.settle')"
          :title="t('refundsDue.settleTitle', { amount: money(payment.amountMinor, payment.currency) })"
          :confirm="t('refundsDue.settle')"
          :act="() => settle(orderId, payment.paymentId)"
        >
          <p>{{ t('order.noMoney') }}</p>
        </ConfirmedAction>
      </td>
    </tr>
  </DataTable>
</template>
