<script setup lang="ts">
import { ref, shallowRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { count } from '../../shared/language';
import NoticeBox from '../../shared/NoticeBox.vue';
import { answerOf, api } from '../api/client';
import { fileBody } from '../api/files';
import type { Import } from '../api/schema';
import { useAction } from '../api/useAction';
import FileButton from '../parts/FileButton.vue';
import FormField from '../parts/FormField.vue';
import TroubleNote from '../parts/TroubleNote.vue';
import { pathOf } from '../sales/sales';
import { draftItemOf } from './draft';
import { useDraft } from './useSaleForm';

const ENCODINGS = ['UTF-8', 'GB18030', 'Big5', 'Shift_JIS', 'windows-1252', 'windows-1251', 'UTF-16'];

const emit = defineEmits<{ imported: [] }>();
const { t } = useI18n();
const { draft, edited } = useDraft();
const encoding = ref<string>();
const decimalMark = ref<'point' | 'comma'>();
const file = shallowRef<File>();
const outcome = shallowRef<Import>();

// The back office reads the file, as it does for `flashsale sale import`, but stores nothing until the sale is saved.
const importing = useAction(async (chosen: File) => {
  file.value = chosen;
  outcome.value = undefined;
  const query = { dryRun: true, currency: draft.currency, encoding: encoding.value, decimalMark: decimalMark.value };
  const params = { ...pathOf(edited?.id ?? `unsaved-${Date.now()}`), query };
  const read = await answerOf(api.POST('/api/admin/sales/{sale}/import', { params, ...fileBody(chosen, 'text/csv') }));
  const pictures = new Map(draft.items.map((item) => [item.sku, item.image]));
  draft.items = read.items.map((item) =>
    draftItemOf({ ...item, image: pictures.get(item.sku) ?? item.image }, read.currency),
  );
  outcome.value = read;
  encoding.value = decimalMark.value = undefined;
  emit('imported');
});
</script>

<template>
  <div class="cluster">
    <FileButton accept=".csv,.tsv,.txt,text/csv" :pending="importing.pending" @chosen="importing.run">{{
      t('import.label')
    }}</FileButton>
    <p class="muted">{{ t('import.hint') }}</p>
  </div>
  <div role="status">
    <NoticeBox
      v-if="outcome"
      tone="good"
      :title="t('import.done', { count: count(outcome.items.length), file: file?.name })"
    >
      {{
        t('import.counts', {
          added: count(outcome.added),
          changed: count(outcome.changed),
          removed: count(outcome.removed),
        })
      }}
    </NoticeBox>
  </div>
  <TroubleNote :trouble="importing.trouble" />
  <div v-if="importing.trouble && file" class="filters">
    <FormField v-slot="field" :label="t('import.encoding')">
      <select v-model="encoding" v-bind="field">
        <option :value="undefined">{{ t('import.unsaid') }}</option>
        <option v-for="each in ENCODINGS" :key="each">{{ each }}</option>
      </select>
    </FormField>
    <FormField v-slot="field" :label="t('import.decimalMark')">
      <select v-model="decimalMark" v-bind="field">
        <option :value="undefined">{{ t('import.unsaid') }}</option>
        <option value="point">1,299.50</option>
        <option value="comma">1.299,50</option>
      </select>
    </FormField>
    <button type="button" class="button" @click="importing.run(file)">{{ t('import.again') }}</button>
  </div>
</template>
