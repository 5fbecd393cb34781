<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import { RouterLink } from 'vue-router';
import { answerOf, api } from '../api/client';
import { useLoaded } from '../api/useLoaded';
import { usePages } from '../api/usePages';
import DataTable from '../parts/DataTable.vue';
import PageHead from '../parts/PageHead.vue';
import PageTurner from '../parts/PageTurner.vue';
import { exactly } from '../parts/times';
import { useQuery } from '../parts/useQuery';
import WhenLoaded from '../parts/WhenLoaded.vue';
import { useWords } from '../parts/words';
import SalePicker from '../sales/SalePicker.vue';
import { listSales } from '../sales/sales';
import DifferenceList from './DifferenceList.vue';

const { t } = useI18n();
const word = useWords();
const sale = useQuery('sale');
const sales = useLoaded(listSales);
const { page, turner } = usePages(
  (paging, signal) =>
    answerOf(
      api.GET('/api/admin/changes', { params: { query: { sale: sale.value || undefined, ...paging } }, signal }),
    ),
  { of: () => sale.value },
);
</script>

<template>
  <PageHead :title="t('changes.title')" :lead="t('changes.lead')" />
  <div class="filters" role="search"><SalePicker v-model="sale" :sales="sales.value" :blank="t('any')" /></div>
  <WhenLoaded v-slot="{ value: { changes } }" :of="page">
    <DataTable
      :label="t('changes.title')"
      :columns="['when', 'change', 'details']"
      :empty="!changes.length && t('changes.none')"
    >
      <tr v-for="change in changes" :key="change.id">
        <td>{{ exactly(change.at) }}</td>
        <td class="text">
          {{ word('action', change.action) }}
          <small v-if="change.sale"
            ><RouterLink :to="{ name: 'sale', params: { id: change.sale } }">{{ change.sale }}</RouterLink></small
          >
          <small v-if="change.subject !== change.sale">{{ change.subject }}</small>
        </td>
        <td class="text details"><DifferenceList :change="change" /></td>
      </tr>
    </DataTable>
  </WhenLoaded>
  <PageTurner :of="turner" />
</template>

<style scoped>
td {
  vertical-align: top;
}
td.details {
  width: 55%;
  min-width: 18rem;
}
</style>
