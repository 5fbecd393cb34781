<script setup lang="ts">
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { RouterLink } from 'vue-router';
import { count } from '../../shared/language';
import { serverTimeMs } from '../api/serverTime';
import { useLoaded } from '../api/useLoaded';
import DataTable from '../parts/DataTable.vue';
import FormField from '../parts/FormField.vue';
import PageHead from '../parts/PageHead.vue';
import PageTurner from '../parts/PageTurner.vue';
import { inZone } from '../parts/times';
import { matching, useSlices } from '../parts/useSlices';
import WhenLoaded from '../parts/WhenLoaded.vue';
import { mayChange } from '../session/session';
import { PHASE_TONES, phaseOf } from './phase';
import SaleBadges from './SaleBadges.vue';
import { listSales } from './sales';

const { t } = useI18n();
const sales = useLoaded(listSales, { restMs: 5000 });
const sought = ref('');
const phase = ref('');
const found = computed(() =>
  matching(sales.value ?? [], sought.value, (sale) => [sale.title, sale.id]).filter(
    (sale) => !phase.value || phaseOf(sale, serverTimeMs.value) === phase.value,
  ),
);
const slices = useSlices(() => found.value);
</script>

<template>
  <PageHead :title="t('sales.title')">
    <RouterLink v-if="mayChange" class="button primary" :to="{ name: 'newSale' }">{{ t('editor.new') }}</RouterLink>
  </PageHead>
  <div class="filters" role="search">
    <FormField v-slot="field" :label="t('sales.find')">
      <input v-model="sought" v-bind="field" type="search" @input="slices.reveal(0)" />
    </FormField>
    <FormField v-slot="field" :label="t('columns.status')">
      <select v-model="phase" v-bind="field" @change="slices.reveal(0)">
        <option value="">{{ t('any') }}</option>
        <option v-for="(_, each) in PHASE_TONES" :key="each" :value="each">{{ t(`phase.${each}`) }}</option>
      </select>
    </FormField>
  </div>
  <WhenLoaded v-slot="{ value }" :of="sales">
    <DataTable
      :label="t('sales.title')"
      :columns="['sale', 'status', 'starts', 'ends', '#items']"
      :empty="!found.length && t(value.length ? 'noMatch' : 'sales.none')"
    >
      <tr v-for="sale in slices.rows" :key="sale.id">
        <td class="text">
          <RouterLink :to="{ name: 'sale', params: { id: sale.id } }">{{ sale.title }}</RouterLink>
          <small>{{ sale.id }}</small>
        </td>
        <td><SaleBadges :sale="sale" /></td>
        <td>{{ inZone(sale.startsAt, sale.timeZone) }}</td>
        <td>{{ inZone(sale.endsAt, sale.timeZone) }}</td>
        <td class="number">{{ count(sale.itemCount) }}</td>
      </tr>
    </DataTable>
    <PageTurner :of="slices" />
  </WhenLoaded>
</template>
