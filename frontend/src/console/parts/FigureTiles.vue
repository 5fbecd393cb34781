<script setup lang="ts">
defineProps<{ figures: { name: string; value: string; note?: string }[] }>();
</script>

<template>
  <dl>
    <div v-for="{ name, value, note } in figures" :key="name" class="card">
      <dt class="muted">{{ name }}</dt>
      <dd>
        <b>{{ value }}</b>
        <small v-if="note" class="muted">{{ note }}</small>
      </dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: flex;
  flex-wrap: wrap;
  gap: 0.75rem;
}
.card {
  flex: 1 1 9rem;
  padding: 0.8rem 1.1rem;
}
b {
  display: block;
  font-size: 1.65rem;
  font-variant-numeric: tabular-nums;
  line-height: 1.25;
  letter-spacing: -0.03em;
  white-space: nowrap;
}
small {
  font-size: 0.86rem;
}
</style>
