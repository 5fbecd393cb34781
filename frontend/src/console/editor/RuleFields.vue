<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { locale } from '../../shared/language';
import type { Admission } from '../api/schema';
import FormField from '../parts/FormField.vue';
import { useWords } from '../parts/words';
import { UNIT_SECONDS } from './amounts';
import { useDraft } from './useSaleForm';

const ADMISSIONS: Admission[] = ['proof-of-work', 'arithmetic', 'waiting-room', 'open'];

const { t } = useI18n();
const word = useWords();
const { draft, edited, mistake } = useDraft();

const codes = [...new Set([draft.currency, ...Intl.supportedValuesOf('currency')])].sort();
const currencies = computed(() => {
  const names = new Intl.DisplayNames(locale.value, { type: 'currency' });
  return codes.map((code) => ({ code, name: `${code} · ${names.of(code) ?? ''}` }));
});
</script>

<template>
  <section class="card panel stack">
    <h2>{{ t('editor.rules') }}</h2>
    <div class="columns">
      <FormField v-slot="field" :label="t('editor.currency')" :mistake="mistake('currency')">
        <select v-model="draft.currency" v-bind="field">
          <option v-for="{ code, name } in currencies" :key="code" :value="code">{{ name }}</option>
        </select>
      </FormField>
      <FormField
        v-slot="field"
        :label="t('editor.limitPerShopper')"
        :hint="t('editor.limitHint')"
        :mistake="mistake('limitPerShopper')"
      >
        <input v-model="draft.limitPerShopper" v-bind="field" inputmode="numeric" />
      </FormField>
      <FormField
        v-slot="field"
        :label="t('editor.paymentWindow')"
        :hint="t('editor.windowHint')"
        :mistake="mistake('paymentWindow')"
      >
        <div class="row">
          <input v-model="draft.paymentWindow.amount" v-bind="field" type="number" min="1" />
          <select v-model="draft.paymentWindow.unit" :aria-label="t('editor.unit')">
            <option v-for="(_, unit) in UNIT_SECONDS" :key="unit" :value="unit">{{ t(`units.${unit}`) }}</option>
          </select>
        </div>
      </FormField>
    </div>
    <div class="columns">
      <FormField v-slot="field" :label="t('editor.admission')" :hint="word('admissionHint', draft.admission, '')">
        <select v-model="draft.admission" v-bind="field">
          <option v-for="mode in ADMISSIONS" :key="mode" :value="mode">{{ word('admission', mode) }}</option>
        </select>
      </FormField>
      <FormField
        v-slot="field"
        :label="t('editor.admitPerSecond')"
        :hint="t('editor.admitHint')"
        :mistake="mistake('admitPerSecond')"
      >
        <input
          v-model="draft.admitPerSecond"
          v-bind="field"
          inputmode="numeric"
          :disabled="draft.admission !== 'waiting-room' && !mistake('admitPerSecond')"
        />
      </FormField>
      <FormField
        v-slot="field"
        :label="t('editor.segments')"
        :hint="t('editor.segmentsHint')"
        :mistake="mistake('segments')"
      >
        <input v-model="draft.segments" v-bind="field" inputmode="numeric" :disabled="!!edited" />
      </FormField>
    </div>
    <FormField
      v-slot="field"
      :label="t('editor.checkoutUrl')"
      :hint="t('editor.checkoutHint')"
      :mistake="mistake('checkoutUrl')"
    >
      <input v-model="draft.checkoutUrl" v-bind="field" type="url" spellcheck="false" />
    </FormField>
    <div class="columns">
      <label class="check">
        <input v-model="draft.allowGuests" type="checkbox" />
        <span
          >{{ t('editor.allowGuests') }} <small>{{ t('editor.guestsHint') }}</small></span
        >
      </label>
      <label class="check">
        <input v-model="draft.sandbox" type="checkbox" :disabled="!!edited" />
        <span
          >{{ t('sale.sandbox') }} <small>{{ t('editor.sandboxHint') }}</small></span
        >
      </label>
    </div>
  </section>
</template>
