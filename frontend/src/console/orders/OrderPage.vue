<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import { RouterLink } from 'vue-router';
import { count, money } from '../../shared/language';
import { answerOf, api } from '../api/client';
import { useLoaded } from '../api/useLoaded';
import PageHead from '../parts/PageHead.vue';
import StatusBadge from '../parts/StatusBadge.vue';
import { exactly } from '../parts/times';
import WhenLoaded from '../parts/WhenLoaded.vue';
import { useWords } from '../parts/words';
import OrderActions from './OrderActions.vue';
import OrderTimeline from './OrderTimeline.vue';
import PaymentTable from './PaymentTable.vue';

const props = defineProps<{ id: string }>();
const { t } = useI18n();
const word = useWords();
const timeline = useLoaded(
  (signal) => answerOf(api.GET('/api/admin/orders/{id}/timeline', { params: { path: { id: props.id } }, signal })),
  { restMs: 2000 },
);
</script>

<template>
  <PageHead :title="t('columns.order')" :lead="id">
    <template #badges>
      <span role="status"><StatusBadge v-if="timeline.value" :status="timeline.value.order.status" /></span>
      <StatusBadge v-if="timeline.value?.order.refundDue" status="refund_due" />
    </template>
    <OrderActions v-if="timeline.value" :order="timeline.value.order" @changed="timeline.reload" />
  </PageHead>
  <WhenLoaded v-slot="{ value: { order, steps } }" :of="timeline">
    <div class="columns wide">
      <section class="card panel stack">
        <h2>{{ t('order.details') }}</h2>
        <dl class="facts">
          <dt>{{ t('columns.sale') }}</dt>
          <dd>
            <RouterLink :to="{ name: 'sale', params: { id: order.sale } }">{{ order.sale }}</RouterLink>
          </dd>
          <dt>{{ t('columns.shopper') }}</dt>
          <dd>
            <RouterLink :to="{ name: 'orders', query: { sale: order.sale, shopper: order.shopper } }">{{
              order.shopper
            }}</RouterLink>
          </dd>
          <dt>{{ t('columns.item') }}</dt>
          <dd>{{ count(order.quantity) }} × {{ order.sku }}</dd>
          <dt>{{ t('columns.total') }}</dt>
          <dd>{{ money(order.totalMinor, order.currency) }}</dd>
          <template v-if="order.payBy">
            <dt>{{ t('order.payBy') }}</dt>
            <dd>{{ exactly(order.payBy) }}</dd>
          </template>
          <template v-if="order.reason">
            <dt>{{ t('columns.reason') }}</dt>
            <dd>{{ word('reason', order.reason) }}</dd>
          </template>
          <template v-if="order.status === 'refunded'">
            <dt>{{ t('order.units') }}</dt>
            <dd>{{ t(order.withdrawn ? 'order.withdraw' : 'order.restock') }}</dd>
          </template>
        </dl>
        <RouterLink :to="{ name: 'webhooks', query: { order: id } }">{{ t('order.webhooks') }}</RouterLink>
      </section>
      <OrderTimeline :steps="steps" />
    </div>
    <template v-if="order.payments.length">
      <h2>{{ t('order.payments') }}</h2>
      <PaymentTable
        :payments="order.payments.map((payment) => ({ orderId: id, payment, order }))"
        @changed="timeline.reload"
      />
    </template>
  </WhenLoaded>
</template>
