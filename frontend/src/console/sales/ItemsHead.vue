<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import { count } from '../../shared/language';

const FEW = 10;

defineProps<{ total: number }>();
const sought = defineModel<string>({ required: true });
const { t } = useI18n();
</script>

<template>
  <div class="cluster spread">
    <h2>{{ t('sale.items', { count: count(total) }) }}</h2>
    <div class="cluster">
      <div v-if="total > FEW || sought">
        <input
          v-model="sought"
          type="search"
          :aria-label="t('sale.findItem')"
          :placeholder="t('sale.findItem')"
          @keydown.enter.prevent
        />
      </div>
      <slot />
    </div>
  </div>
</template>
