<script setup lang="ts">
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { answerOf, api } from '../api/client';
import { saveFile } from '../api/files';
import { useAction } from '../api/useAction';
import FormField from '../parts/FormField.vue';
import TroubleNote from '../parts/TroubleNote.vue';
import { pathOf } from '../sales/sales';

const props = defineProps<{ sale: string; range: { from?: string; to?: string } }>();
const { t } = useI18n();
const format = ref<'jsonl' | 'csv'>('jsonl');
const latest = ref(false);

const downloading = useAction(async () => {
  const name = `${props.sale}-events.${format.value}`;
  const params = { ...pathOf(props.sale), query: { ...props.range, format: format.value, latest: latest.value } };
  saveFile(await answerOf(api.GET('/api/admin/sales/{sale}/events', { params, parseAs: 'blob' })), name);
});
</script>

<template>
  <form class="card panel stack" @submit.prevent="downloading.run()">
    <h2>{{ t('replay.title') }}</h2>
    <p class="muted">{{ t('replay.lead') }}</p>
    <div class="filters">
      <FormField v-slot="field" :label="t('replay.versions')">
        <select v-model="latest" v-bind="field">
          <option :value="false">{{ t('replay.every') }}</option>
          <option :value="true">{{ t('replay.latest') }}</option>
        </select>
      </FormField>
      <FormField v-slot="field" :label="t('replay.format')">
        <select v-model="format" v-bind="field">
          <option value="jsonl">JSON Lines</option>
          <option value="csv">CSV</option>
        </select>
      </FormField>
      <button class="button"><span v-if="downloading.pending" class="spinner" />{{ t('replay.download') }}</button>
    </div>
    <TroubleNote :trouble="downloading.trouble" />
  </form>
</template>

<style scoped>
form {
  --gap: 0.6rem;
}
</style>
