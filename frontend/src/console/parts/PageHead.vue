<script setup lang="ts">
import { useTitle } from '@vueuse/core';

const props = defineProps<{ title: string; lead?: string }>();
useTitle(() => `${props.title} · Flashsale`, { restoreOnUnmount: false });
</script>

<template>
  <header class="cluster spread">
    <div class="stack">
      <div class="cluster">
        <h1>{{ title }}</h1>
        <slot name="badges" />
      </div>
      <p v-if="lead" class="muted">{{ lead }}</p>
    </div>
    <div v-if="$slots.default" class="cluster"><slot /></div>
  </header>
</template>

<style scoped>
header {
  gap: 0.9rem 2rem;
}
.stack {
  --gap: 0.35rem;
  flex: 1 1 auto;
}
</style>
