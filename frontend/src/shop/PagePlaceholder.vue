<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import { RouterLink } from 'vue-router';

/** Stands in for a page's content: `why` names a message with a title and a text, and without it the page is loading. */
defineProps<{ why?: string }>();
const { t } = useI18n();
</script>

<template>
  <div class="placeholder stack" role="status">
    <template v-if="why">
      <h2>{{ t(`${why}.title`) }}</h2>
      <p class="muted">{{ t(`${why}.text`) }}</p>
      <slot />
      <RouterLink v-if="$route.name !== 'sales'" class="button" :to="{ name: 'sales' }">{{
        t('sales.all')
      }}</RouterLink>
    </template>
    <template v-else>
      <span class="spinner" />
      <span class="unseen">{{ t('loading') }}</span>
    </template>
  </div>
</template>

<style scoped>
.placeholder {
  --gap: 0.9rem;
  justify-items: center;
  max-width: 28rem;
  margin: 14vh auto;
  text-align: center;
}
.placeholder :deep(.button) {
  min-width: 12rem;
}
.spinner {
  color: var(--muted);
  font-size: 1.75rem;
}
</style>
