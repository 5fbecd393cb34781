<script setup lang="ts">
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { money } from '../../shared/language';
import { answerOf, api } from '../api/client';
import type { Order } from '../api/schema';
import { announce } from '../parts/announcement';
import ConfirmedAction from '../parts/ConfirmedAction.vue';

const props = defineProps<{ order: Order }>();
const emit = defineEmits<{ changed: [] }>();
const { t } = useI18n();
const restock = ref<boolean>();
const params = { path: { id: props.order.id } };

function tell(wanted: 'cancelled' | 'refunded', { status }: { status: string }) {
  announce(t(status === wanted ? `order.${wanted}` : 'order.underWay'));
  emit('changed');
}

async function cancel() {
  tell('cancelled', await answerOf(api.POST('/api/admin/orders/{id}/cancel', { params })));
}

async function refund() {
  const body = { restock: !!restock.value };
  tell('refunded', await answerOf(api.POST('/api/admin/orders/{id}/refund', { params, body })));
}
</script>

<template>
  <ConfirmedAction
    v-if="order.status === 'awaiting_payment'"
    :label="t('order.cancel')"
    :title="t('order.cancelTitle')"
    :confirm="t('order.cancel')"
    :act="cancel"
  >
    <p>{{ t('order.cancelText') }}</p>
  </ConfirmedAction>
  <ConfirmedAction
    v-else-if="order.status === 'paid'"
    :label="t('order.refund')"
    :title="t('order.refundTitle', { total: money(order.totalMinor, order.currency) })"
    :confirm="t('order.refundConfirm')"
    :act="refund"
  >
    <p>{{ t('order.noMoney') }}</p>
    <fieldset>
      <legend class="muted">{{ t('order.units') }}</legend>
      <label v-for="choice in [true, false]" :key="String(choice)" class="check">
        <input v-model="restock" type="radio" name="restock" :value="choice" required />
        {{ t(choice ? 'order.restock' : 'order.withdraw') }}
      </label>
    </fieldset>
  </ConfirmedAction>
</template>

<style scoped>
label {
  padding-top: 0.3rem;
}
</style>
