<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import type { SaleSummary } from '../api/schema';
import FormField from '../parts/FormField.vue';

/** `blank` names the choice of no particular sale, where there is one. */
defineProps<{ sales?: SaleSummary[]; blank?: string }>();
const id = defineModel<string>();
const { t } = useI18n();
</script>

<template>
  <FormField v-slot="field" :label="t('columns.sale')">
    <select v-model="id" v-bind="field">
      <option v-if="blank" value="">{{ blank }}</option>
      <option v-for="sale in sales" :key="sale.id" :value="sale.id">{{ sale.title }} ({{ sale.id }})</option>
    </select>
  </FormField>
</template>
