<script setup lang="ts">
import { nextTick, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { RouterLink } from 'vue-router';
import type { Sale } from '../api/schema';
import FormField from '../parts/FormField.vue';
import TroubleNote from '../parts/TroubleNote.vue';
import ItemFields from './ItemFields.vue';
import PictureField from './PictureField.vue';
import RuleFields from './RuleFields.vue';
import { useSaleForm } from './useSaleForm';
import WallTimeField from './WallTimeField.vue';

const props = defineProps<{ source?: Sale; editing: boolean }>();
const { t } = useI18n();
const { draft, edited, mistake, saving } = useSaleForm(props.source, props.editing);
const form = useTemplateRef<HTMLElement>('form');
const items = useTemplateRef<{ reveal: (field?: string) => void }>('items');

const zones = [...new Set(['UTC', draft.timeZone, ...Intl.supportedValuesOf('timeZone')])].sort();

async function save(overwrite = false) {
  if (await saving.run(overwrite)) return;
  items.value?.reveal(saving.trouble?.problem.field);
  await nextTick();
  form.value?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
}
</script>

<template>
  <form ref="form" class="stack" novalidate @submit.prevent="save()">
    <section class="card panel stack">
      <div class="columns">
        <FormField v-slot="field" :label="t('columns.title')" :mistake="mistake('title')">
          <input v-model="draft.title" v-bind="field" />
        </FormField>
        <FormField v-slot="field" :label="t('editor.id')" :hint="t('editor.idHint')" :mistake="mistake('id')">
          <input v-model.trim="draft.id" v-bind="field" :disabled="editing" autocapitalize="off" spellcheck="false" />
        </FormField>
        <FormField v-slot="{ id }" :label="t('columns.picture')" :hint="t('picture.hint')" :mistake="mistake('image')">
          <PictureField :id="id" v-model="draft.image" :of="t('columns.sale')" />
        </FormField>
      </div>
      <div class="columns">
        <FormField
          v-slot="field"
          :label="t('editor.timeZone')"
          :hint="t('editor.timeZoneHint')"
          :mistake="mistake('timeZone')"
        >
          <select v-model="draft.timeZone" v-bind="field">
            <option v-for="zone in zones" :key="zone">{{ zone }}</option>
          </select>
        </FormField>
        <WallTimeField
          v-model="draft.startsAt"
          :label="t('columns.starts')"
          :zone="draft.timeZone"
          :mistake="mistake('startsAt')"
        />
        <WallTimeField
          v-model="draft.endsAt"
          :label="t('columns.ends')"
          :zone="draft.timeZone"
          :mistake="mistake('endsAt')"
        />
      </div>
    </section>
    <RuleFields />
    <ItemFields ref="items" />
    <div class="finish stack">
      <TroubleNote :trouble="saving.trouble" />
      <div class="cluster">
        <button class="button primary">
          <span v-if="saving.pending" class="spinner" />{{ t(editing ? 'editor.save' : 'editor.create') }}
        </button>
        <button
          v-if="saving.trouble?.problem.code === 'version_conflict'"
          type="button"
          class="button"
          @click="save(true)"
        >
          {{ t('editor.overwrite') }}
        </button>
        <RouterLink class="button" :to="edited ? { name: 'sale', params: { id: edited.id } } : { name: 'sales' }">
          {{ t('notNow') }}
        </RouterLink>
      </div>
    </div>
  </form>
</template>

<style scoped>
.finish {
  --gap: 0.6rem;
  position: sticky;
  bottom: 0;
  padding-block: 0.75rem;
  border-top: 1px solid var(--line);
  background: var(--page);
}
:deep(:is(input, select, button)) {
  scroll-margin-bottom: 11rem;
}
</style>
