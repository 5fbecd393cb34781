<script setup lang="ts">
import { RouterLink } from 'vue-router';

defineProps<{ id: string }>();
</script>

<template>
  <RouterLink :to="{ name: 'order', params: { id } }"
    ><code>{{ id }}</code></RouterLink
  >
</template>
