<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import { count } from '../../shared/language';
import NoticeBox from '../../shared/NoticeBox.vue';
import { answerOf, api } from '../api/client';
import type { WebhookState } from '../api/schema';
import { usePages } from '../api/usePages';
import OrderLink from '../orders/OrderLink.vue';
import { announce } from '../parts/announcement';
import ConfirmedAction from '../parts/ConfirmedAction.vue';
import DataTable from '../parts/DataTable.vue';
import FormField from '../parts/FormField.vue';
import PageHead from '../parts/PageHead.vue';
import PageTurner from '../parts/PageTurner.vue';
import StatusBadge from '../parts/StatusBadge.vue';
import { exactly } from '../parts/times';
import { useQuery } from '../parts/useQuery';
import WhenLoaded from '../parts/WhenLoaded.vue';

const STATES: WebhookState[] = ['pending', 'delivered', 'failed'];

const { t } = useI18n();
const state = useQuery('state');
const order = useQuery('order');
const filter = () => ({ state: STATES.find((each) => each === state.value), orderId: order.value || undefined });
const { page, turner } = usePages(
  (paging, signal) =>
    answerOf(api.GET('/api/admin/webhooks', { params: { query: { ...filter(), ...paging } }, signal })),
  { of: filter, restMs: 3000 },
);

function tell(resent: number) {
  announce(t('webhooks.resent', { count: count(resent) }));
  page.reload();
}

async function resend(id: string) {
  await answerOf(api.POST('/api/admin/webhooks/{id}/resend', { params: { path: { id } } }));
  tell(1);
}

async function resendFailed() {
  tell((await answerOf(api.POST('/api/admin/webhooks/resend-failed'))).resent);
}
</script>

<template>
  <PageHead :title="t('webhooks.title')" :lead="t('webhooks.lead')">
    <ConfirmedAction
      v-if="page.value?.configured"
      :label="t('webhooks.resendFailed')"
      :title="t('webhooks.resendFailedTitle')"
      :confirm="t('webhooks.resend')"
      :act="resendFailed"
    >
      <p>{{ t('webhooks.resendText') }}</p>
    </ConfirmedAction>
  </PageHead>
  <div class="filters" role="search">
    <FormField v-slot="field" :label="t('columns.status')">
      <select v-model="state" v-bind="field">
        <option value="">{{ t('any') }}</option>
        <option v-for="each in STATES" :key="each" :value="each">{{ t(`status.${each}`) }}</option>
      </select>
    </FormField>
    <FormField v-slot="field" :label="t('orders.id')">
      <input v-model.lazy.trim="order" v-bind="field" type="search" spellcheck="false" />
    </FormField>
  </div>
  <WhenLoaded v-slot="{ value: { configured, webhooks } }" :of="page">
    <NoticeBox v-if="!configured" :title="t('webhooks.off')">{{ t('webhooks.offText') }}</NoticeBox>
    <DataTable
      :label="t('webhooks.title')"
      :columns="['event', 'status', 'order', '#attempts', 'lastAttempt', '']"
      :empty="!webhooks.length && t('webhooks.none')"
    >
      <tr v-for="webhook in webhooks" :key="webhook.id">
        <td class="text">
          <details>
            <summary>{{ webhook.type }}</summary>
            <pre>webhook-id: {{ `${webhook.id}\n\n${webhook.body}` }}</pre>
          </details>
          <small>{{ exactly(webhook.createdAt) }}</small>
        </td>
        <td><StatusBadge :status="webhook.state" /></td>
        <td><OrderLink :id="webhook.orderId" /></td>
        <td class="number">{{ count(webhook.attempts) }}</td>
        <td class="text">
          {{ webhook.lastOutcome ?? '–' }}
          <small v-if="webhook.lastAttemptAt">{{ exactly(webhook.lastAttemptAt) }}</small>
          <small v-if="webhook.nextAttemptAt">{{ t('webhooks.next', { time: exactly(webhook.nextAttemptAt) }) }}</small>
        </td>
        <td class="number">
          <ConfirmedAction
            v-if="configured"
            class="small"
            :label="t('webhooks.resend')"
            :title="t('webhooks.resendTitle', { type: webhook.type })"
            :confirm="t('webhooks.resend')"
            :act="() => resend(webhook.id)"
          >
            <p>{{ t('webhooks.resendText') }}</p>
          </ConfirmedAction>
        </td>
      </tr>
    </DataTable>
  </WhenLoaded>
  <PageTurner :of="turner" />
</template>
