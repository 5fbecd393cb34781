<script setup lang="ts" generic="T">
import { useI18n } from 'vue-i18n';
import type { Loaded } from '../api/useLoaded';
import TroubleNote from './TroubleNote.vue';

defineProps<{ of: Loaded<T> }>();
defineSlots<{ default: (props: { value: T }) => unknown }>();
const { t } = useI18n();
</script>

<template>
  <TroubleNote :trouble="of.trouble" />
  <slot v-if="of.value !== undefined" :value="of.value" />
  <p v-else-if="!of.trouble" class="empty"><span class="spinner" role="status" :aria-label="t('loading')" /></p>
</template>
