<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import { answerOf, api } from '../api/client';
import { usePages } from '../api/usePages';
import PageHead from '../parts/PageHead.vue';
import PageTurner from '../parts/PageTurner.vue';
import WhenLoaded from '../parts/WhenLoaded.vue';
import PaymentTable from './PaymentTable.vue';

const { t } = useI18n();
const { page, turner } = usePages(
  (query, signal) => answerOf(api.GET('/api/admin/refunds-due', { params: { query }, signal })),
  { restMs: 5000 },
);
</script>

<template>
  <PageHead :title="t('refundsDue.title')" :lead="t('refundsDue.lead')" />
  <WhenLoaded v-slot="{ value }" :of="page"
    ><PaymentTable :payments="value.payments" @changed="page.reload"
  /></WhenLoaded>
  <PageTurner :of="turner" />
</template>
