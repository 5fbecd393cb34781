<script setup lang="ts">
import type { Bar } from './shapes';

/** It only pictures figures that stand beside it, so a screen reader skips it. */
defineProps<{ parts: Omit<Bar, 'name'>[]; whole: number }>();
</script>

<template>
  <span class="meter" aria-hidden="true">
    <span
      v-for="{ colour, value } in parts"
      :key="colour"
      :style="{ width: value ? `max(3px, ${(100 * value) / whole}%)` : 0, background: `var(--${colour})` }"
    />
  </span>
</template>

<style scoped>
.meter {
  display: flex;
  min-width: 5rem;
  height: 0.6rem;
  overflow: hidden;
  border-radius: 1rem;
  background: var(--sunken);
  span {
    transition: width 0.6s;
  }
}
</style>
