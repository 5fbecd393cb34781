<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { RouterLink } from 'vue-router';
import { moment } from '../../shared/language';
import { api, ask, type Answer } from '../api/client';
import type { Order } from '../api/schema';
import { usePolled } from '../api/usePolled';
import { useSales } from '../catalog/useSale';
import { shopper } from '../identity/shopper';
import PagePlaceholder from '../PagePlaceholder.vue';
import { usePageTitle } from '../pageTitle';
import OrderSummary from './OrderSummary.vue';
import { TONES } from './tones';

const { t } = useI18n();
usePageTitle(() => t('orders.title'));

const { value: sales } = useSales(60_000);
const {
  value: orders,
  refusal,
  trouble,
} = usePolled({
  load: async (): Promise<Answer<Order[]>> =>
    shopper.value ? ask((signal) => api.GET('/api/orders', { signal })) : { kind: 'ok', value: [] },
  restMs: () => 5000,
});
const why = computed(() => ((orders.value ?? refusal.value) ? 'orders.none' : trouble.value));
</script>

<template>
  <div class="orders stack">
    <h1>{{ t('orders.title') }}</h1>
    <PagePlaceholder v-if="!orders?.length" :why />
    <ul v-else class="stack">
      <li v-for="order in orders" :key="order.id">
        <RouterLink class="card stack" :to="{ name: 'order', params: { id: order.id } }">
          <div class="row">
            <span class="badges">
              <span class="badge" :class="TONES[order.status]">{{ t(`status.${order.status}.name`) }}</span>
              <span v-if="order.refundDue" class="badge warning">{{ t('order.refundDue.title') }}</span>
            </span>
            <time class="muted" :datetime="order.placedAt">{{ moment(order.placedAt) }}</time>
          </div>
          <OrderSummary :order :sale="sales?.find((sale) => sale.id === order.sale)" />
        </RouterLink>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.orders {
  width: min(42rem, 100%);
  margin-inline: auto;
}
ul {
  --gap: 0.8rem;
}
a {
  padding: 1.1rem 1.25rem;
  text-decoration: none;
  &:hover {
    border-color: var(--muted);
  }
}
time {
  flex: none;
}
.badges {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4rem;
}
</style>
