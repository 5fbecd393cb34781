<script setup lang="ts">
defineProps<{ accept: string; pending: boolean; id?: string }>();
const emit = defineEmits<{ chosen: [file: File] }>();

function choose(event: Event) {
  const input = event.target as HTMLInputElement;
  const file = input.files?.[0];
  if (file) emit('chosen', file);
  // Choosing the same file again, once it is mended, must count as a change.
  input.value = '';
}
</script>

<template>
  <label class="button">
    <input :id="id" class="unseen" type="file" :accept="accept" @change="choose" />
    <span v-if="pending" class="spinner" /><slot />
  </label>
</template>
