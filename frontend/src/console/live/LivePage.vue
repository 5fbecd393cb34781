<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import { RouterLink } from 'vue-router';
import PageHead from '../parts/PageHead.vue';
import ForChosenSale from '../sales/ForChosenSale.vue';
import SaleBadges from '../sales/SaleBadges.vue';
import LiveFigures from './LiveFigures.vue';

const { t } = useI18n();
</script>

<template>
  <PageHead :title="t('live.title')">
    <p class="muted">{{ t('live.rehearse') }}</p>
    <pre>./flashsale bench rehearsal</pre>
  </PageHead>
  <ForChosenSale follow>
    <template #filters="{ id, summary }">
      <p v-if="summary" class="watched cluster" role="status">
        <RouterLink :to="{ name: 'sale', params: { id } }">{{ summary.title }}</RouterLink>
        <SaleBadges :sale="summary" />
      </p>
    </template>
    <template #default="{ id }"><LiveFigures :key="id" :sale="id" /></template>
  </ForChosenSale>
</template>

<style scoped>
pre {
  padding-block: 0.4rem;
  user-select: all;
}
.watched {
  min-height: 2.5rem;
  margin-inline-start: 0.5rem;
  font-weight: 600;
}
</style>
