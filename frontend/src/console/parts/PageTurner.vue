<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import type { Turner } from './useSlices';

defineProps<{ of: Turner }>();
const { t } = useI18n();
</script>

<!-- The buttons are never truly disabled, which would drop the keyboard's focus on the first and last page. -->
<template>
  <div v-if="of.index || of.hasNext" class="row">
    <button type="button" class="button small" :aria-disabled="!of.index" @click="of.index && of.back()">
      {{ t('pages.back') }}
    </button>
    <span class="muted" role="status">
      {{ t(of.total ? 'pages.placeOf' : 'pages.place', { page: of.index + 1, total: of.total }) }}
    </span>
    <button type="button" class="button small" :aria-disabled="!of.hasNext" @click="of.hasNext && of.forward()">
      {{ t('pages.forward') }}
    </button>
  </div>
</template>

<style scoped>
[aria-disabled='true'] {
  opacity: 0.45;
  cursor: not-allowed;
}
</style>
