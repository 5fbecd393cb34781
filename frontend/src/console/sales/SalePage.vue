<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import { RouterLink } from 'vue-router';
import { answerOf, api } from '../api/client';
import { useAction } from '../api/useAction';
import { useLoaded } from '../api/useLoaded';
import { announce } from '../parts/announcement';
import PageHead from '../parts/PageHead.vue';
import TroubleNote from '../parts/TroubleNote.vue';
import WhenLoaded from '../parts/WhenLoaded.vue';
import { mayChange, session } from '../session/session';
import SaleBadges from './SaleBadges.vue';
import { pathOf, readSale } from './sales';
import SaleTerms from './SaleTerms.vue';
import StockTable from './StockTable.vue';
import StockTiles from './StockTiles.vue';

const props = defineProps<{ id: string }>();
const { t } = useI18n();

// A sale of 10,000 items is a megabyte or two, and is read less often.
const loaded = useLoaded((signal) => readSale(props.id, signal), { restMs: (sale) => 2000 + sale.items.length });

const switching = useAction(async (verb: 'pause' | 'resume') => {
  loaded.value = await answerOf(api.POST(`/api/admin/sales/{sale}/${verb}`, { params: pathOf(props.id) }));
  loaded.reload();
  announce(t(`sale.${verb}d`));
});
</script>

<template>
  <WhenLoaded v-slot="{ value: sale }" :of="loaded">
    <PageHead :title="sale.title" :lead="sale.id">
      <template #badges><SaleBadges :sale="sale" /></template>
      <template v-if="mayChange">
        <button type="button" class="button" @click="switching.run(sale.paused ? 'resume' : 'pause')">
          <span v-if="switching.pending" class="spinner" />{{ t(sale.paused ? 'sale.resume' : 'sale.pause') }}
        </button>
        <RouterLink class="button" :to="{ name: 'editor', params: { id, purpose: 'copy' } }">{{
          t('sale.copy')
        }}</RouterLink>
        <RouterLink class="button primary" :to="{ name: 'editor', params: { id, purpose: 'edit' } }">{{
          t('sale.edit')
        }}</RouterLink>
      </template>
    </PageHead>
    <TroubleNote :trouble="switching.trouble" />
    <nav class="cluster" :aria-label="t('sale.more')">
      <RouterLink
        v-for="name in ['orders', 'live', 'report', 'audit', 'changes']"
        :key="name"
        :to="{ name, query: { sale: id } }"
      >
        {{ t(`${name}.title`) }}
      </RouterLink>
      <a v-if="session?.shopUrl" :href="`${session.shopUrl}/sales/${id}`" target="_blank">{{ t('sale.inShop') }}</a>
    </nav>
    <StockTiles :items="sale.items" />
    <SaleTerms :sale="sale" />
    <StockTable :sale="sale" @changed="loaded.reload" />
  </WhenLoaded>
</template>

<style scoped>
nav {
  gap: 0.4rem 1.4rem;
  font-weight: 500;
}
</style>
