<script setup lang="ts">
import { useId } from 'vue';

/** Gives its slot the attributes that tie a control to the label, the hint and the mistake. */
defineProps<{ label: string; hint?: string; mistake?: string }>();
const id = useId();
</script>

<template>
  <div class="field stack">
    <label :for="id">{{ label }}</label>
    <slot v-bind="{ id, 'aria-invalid': !!mistake, 'aria-describedby': (mistake ?? hint) && `${id}-note` }" />
    <p v-if="mistake ?? hint" :id="`${id}-note`" :class="mistake ? 'mistake' : 'muted'">{{ mistake ?? hint }}</p>
  </div>
</template>

<style scoped>
.field {
  --gap: 0.3rem;
}
label {
  font-size: 0.94rem;
  font-weight: 600;
}
.muted {
  font-size: 0.88rem;
}
</style>
