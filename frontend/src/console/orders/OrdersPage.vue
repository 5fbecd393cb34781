<script setup lang="ts">
import { computed, reactive, watchEffect } from 'vue';
import { useI18n } from 'vue-i18n';
import { useRoute, useRouter } from 'vue-router';
import type { OrderStatus } from '../api/schema';
import FormField from '../parts/FormField.vue';
import PageHead from '../parts/PageHead.vue';
import { useQuery } from '../parts/useQuery';
import ForChosenSale from '../sales/ForChosenSale.vue';
import OrderResults from './OrderResults.vue';

const STATUSES: OrderStatus[] = ['awaiting_payment', 'paid', 'refunded', 'cancelled', 'expired', 'rejected'];

const { t } = useI18n();
const route = useRoute();
const router = useRouter();
const asked = reactive({ id: useQuery('id'), shopper: useQuery('shopper'), status: useQuery('status') });
const typed = reactive({ ...asked });
watchEffect(() => Object.assign(typed, asked));

const given = (text: string) => text || undefined;
const filterOf = ({ id, shopper, status }: typeof asked) => ({
  id: given(id),
  shopper: given(shopper),
  status: given(status) as OrderStatus | undefined,
});
const filter = computed(() => filterOf(asked));
const search = () => router.push({ query: { ...route.query, ...filterOf(typed) } });
</script>

<template>
  <PageHead :title="t('orders.title')" />
  <ForChosenSale @submit="search">
    <template #filters>
      <FormField v-slot="field" :label="t('orders.id')">
        <input v-model.trim="typed.id" v-bind="field" type="search" spellcheck="false" />
      </FormField>
      <FormField v-slot="field" :label="t('columns.shopper')">
        <input v-model="typed.shopper" v-bind="field" type="search" spellcheck="false" autocapitalize="off" />
      </FormField>
      <FormField v-slot="field" :label="t('columns.status')">
        <select v-model="typed.status" v-bind="field" @change="search">
          <option value="">{{ t('any') }}</option>
          <option v-for="status in STATUSES" :key="status" :value="status">{{ t(`status.${status}`) }}</option>
        </select>
      </FormField>
      <button class="button primary">{{ t('orders.search') }}</button>
    </template>
    <template #default="{ id }"><OrderResults :sale="id" :filter="filter" /></template>
  </ForChosenSale>
</template>
