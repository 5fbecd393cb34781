<script setup lang="ts">
import { shallowRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { count } from '../../shared/language';
import NoticeBox from '../../shared/NoticeBox.vue';
import { answerOf, api } from '../api/client';
import type { Audit } from '../api/schema';
import { useAction } from '../api/useAction';
import DataTable from '../parts/DataTable.vue';
import FigureTiles from '../parts/FigureTiles.vue';
import PageHead from '../parts/PageHead.vue';
import PageTurner from '../parts/PageTurner.vue';
import StatusBadge from '../parts/StatusBadge.vue';
import { exactly } from '../parts/times';
import TroubleNote from '../parts/TroubleNote.vue';
import { useSlices } from '../parts/useSlices';
import ForChosenSale from '../sales/ForChosenSale.vue';
import { pathOf } from '../sales/sales';

const TONES = { clean: 'good', lag: 'neutral', drift: 'warning' } as const;

const { t } = useI18n();
const audit = shallowRef<Audit>();
const slices = useSlices(() => audit.value?.differences ?? []);
const auditing = useAction(async (sale: string) => {
  audit.value = undefined;
  audit.value = await answerOf(api.GET('/api/admin/sales/{sale}/audit', { params: pathOf(sale) }));
});

const figuresOf = (found: Audit) =>
  (['items', 'orders', 'drift', 'lag'] as const).map((name) => ({
    name: t(`audit.${name}`),
    value: count(found[name]),
  }));
</script>

<template>
  <PageHead :title="t('audit.title')" :lead="t('audit.lead')" />
  <ForChosenSale>
    <template #filters="{ id }">
      <button type="button" class="button primary" @click="auditing.run(id)">
        <span v-if="auditing.pending" class="spinner" />{{ t('audit.run') }}
      </button>
    </template>
    <template #default="{ id }">
      <TroubleNote :trouble="auditing.trouble" />
      <div role="status">
        <NoticeBox v-if="audit?.sale === id" :tone="TONES[audit.verdict]" :title="t(`audit.verdict.${audit.verdict}`)">
          {{ t(`audit.meaning.${audit.verdict}`) }} {{ t('audit.checked', { time: exactly(audit.checkedAt) }) }}
        </NoticeBox>
        <p v-else class="card empty">{{ t(auditing.pending ? 'audit.running' : 'audit.idle') }}</p>
      </div>
      <template v-if="audit?.sale === id">
        <FigureTiles :figures="figuresOf(audit)" />
        <DataTable
          v-if="audit.differences.length"
          :label="t('audit.differences')"
          :columns="['status', 'subject', 'redis', 'kafka', 'mysql']"
        >
          <tr v-for="(difference, index) in slices.rows" :key="index">
            <td><StatusBadge :status="difference.kind" /></td>
            <td>
              <code>{{ difference.id }}</code> <small>{{ t(`columns.${difference.subject}`) }}</small>
            </td>
            <td v-for="store in ['redis', 'topics', 'mysql'] as const" :key="store" class="text" lang="en">
              {{ difference[store] }}
            </td>
          </tr>
        </DataTable>
        <PageTurner :of="slices" />
      </template>
    </template>
  </ForChosenSale>
</template>
