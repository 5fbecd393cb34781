<script setup lang="ts">
const { tone = 'neutral' } = defineProps<{ title: string; tone?: 'neutral' | 'good' | 'warning' }>();
</script>

<template>
  <div class="notice" :class="tone">
    <strong>{{ title }}</strong>
    <p><slot /></p>
  </div>
</template>

<style scoped>
.notice {
  padding: 0.85rem 1rem;
  border-radius: var(--radius-small);
  background: var(--tint);
}
strong {
  color: var(--tone);
}
p {
  font-size: 0.94rem;
}
</style>
