<script setup lang="ts">
import { computedAsync } from '@vueuse/core';
import { computed, watchEffect } from 'vue';
import { useI18n } from 'vue-i18n';
import { RouterLink } from 'vue-router';
import { moment } from '../../shared/language';
import NoticeBox from '../../shared/NoticeBox.vue';
import { loadSale } from '../catalog/useSale';
import PagePlaceholder from '../PagePlaceholder.vue';
import { usePageTitle } from '../pageTitle';
import { useAttempt } from '../purchase/attempt';
import OrderActions from './OrderActions.vue';
import OrderSummary from './OrderSummary.vue';
import StatusMark from './StatusMark.vue';
import { isUnsettled, useOrder } from './useOrder';

const props = defineProps<{ id: string }>();
const { t } = useI18n();
const { order, refusal, trouble, request, pending, unconfirmed } = useOrder(props.id);
usePageTitle(() => order.value && t(`status.${order.value.status}.title`));

const saleId = computed(() => order.value?.sale);
const sale = computedAsync(async () => {
  const answer = saleId.value ? await loadSale(saleId.value) : undefined;
  return answer?.kind === 'ok' ? answer.value : undefined;
});

// An order that came to nothing no longer stands between the shopper and the buy button.
const attempt = useAttempt(() => saleId.value ?? '');
watchEffect(() => {
  const lost = order.value && !isUnsettled(order.value) && order.value.status !== 'paid';
  if (lost && attempt.value?.order === props.id) attempt.value = null;
});

const notice = computed(() => {
  if (order.value?.refundDue) return 'order.refundDue';
  return unconfirmed.value ? 'order.unconfirmed' : trouble.value;
});
</script>

<template>
  <PagePlaceholder v-if="refusal || !order" :why="refusal ? 'order.missing' : trouble" />
  <article v-else class="card">
    <div class="stack">
      <div class="verdict stack" role="status">
        <StatusMark :status="order.status" />
        <h1>{{ t(`status.${order.status}.title`) }}</h1>
        <p class="muted">
          {{
            order.reason && order.status !== 'refunded' ? t(`reason.${order.reason}`) : t(`status.${order.status}.text`)
          }}
        </p>
      </div>
      <div role="status">
        <NoticeBox v-if="notice" tone="warning" :title="t(`${notice}.title`)">{{ t(`${notice}.text`) }}</NoticeBox>
      </div>
      <OrderActions v-if="isUnsettled(order)" :order :pending @request="request" />
      <RouterLink v-else class="button" :to="{ name: 'sale', params: { id: order.sale } }">{{
        t('order.back')
      }}</RouterLink>
    </div>
    <div class="stub stack">
      <OrderSummary :order :sale />
      <dl class="muted">
        <dt>{{ t('order.placed') }}</dt>
        <dd>{{ moment(order.placedAt) }}</dd>
        <dt>{{ t('order.number') }}</dt>
        <dd class="number">{{ order.id }}</dd>
      </dl>
    </div>
  </article>
</template>

<style scoped>
article {
  width: min(31rem, 100%);
  margin-inline: auto;
  > div {
    padding: clamp(1.25rem, 4vw, 2rem);
  }
}
.verdict {
  --gap: 0.6rem;
  justify-items: center;
  text-align: center;
  text-wrap: balance;
}
h1 {
  font-size: 2rem;
}
.stub {
  border-top: 2px dashed var(--line);
}
dl {
  display: grid;
  grid-template-columns: max-content 1fr;
  align-items: baseline;
  gap: 0.25rem 0.75rem;
  font-size: 0.85rem;
}
dd {
  text-align: end;
}
.number {
  font-size: 0.78rem;
  user-select: all;
}
</style>
