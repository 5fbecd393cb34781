<script setup lang="ts">
import { computed } from 'vue';
import { count } from '../../shared/language';
import MeterBar from './MeterBar.vue';
import type { Bar } from './shapes';

const props = defineProps<{ title: string; bars: Bar[]; empty?: string }>();
const longest = computed(() => Math.max(...props.bars.map((bar) => bar.value)));
</script>

<template>
  <section class="card panel stack">
    <h2>{{ title }}</h2>
    <ul v-if="bars.length">
      <li v-for="(bar, index) in bars" :key="index">
        <span>{{ bar.name }}</span>
        <MeterBar :parts="[bar]" :whole="longest" />
        <b>{{ count(bar.value) }}</b>
      </li>
    </ul>
    <p v-else class="muted">{{ empty }}</p>
  </section>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: fit-content(45%) 1fr auto;
  gap: 0.5rem 1rem;
}
li {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  align-items: center;
}
b {
  min-width: 3em;
  font-weight: 600;
  font-variant-numeric: tabular-nums;
  text-align: end;
  white-space: nowrap;
}
</style>
