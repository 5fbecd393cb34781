<script setup lang="ts">
import { useI18n } from 'vue-i18n';

defineProps<{ max: number }>();
const quantity = defineModel<number>({ required: true });
const { t } = useI18n();
</script>

<template>
  <div class="stepper">
    <button type="button" :aria-label="t('buy.fewer')" :disabled="quantity <= 1" @click="quantity--">−</button>
    <input
      v-model.number="quantity"
      type="number"
      inputmode="numeric"
      min="1"
      :max
      required
      :aria-label="t('buy.quantity')"
    />
    <button type="button" :aria-label="t('buy.more')" :disabled="quantity >= max" @click="quantity++">+</button>
  </div>
</template>

<style scoped>
.stepper {
  display: flex;
  flex: none;
  border: 1px solid var(--line);
  border-radius: var(--radius-small);
  background: var(--surface);
}
button,
input {
  width: 2.75rem;
  height: 2.75rem;
  padding: 0;
  border: 0;
  background: none;
  font-weight: 600;
  text-align: center;
}
button {
  font-size: 1.25rem;
  cursor: pointer;
  &:disabled {
    opacity: 0.3;
    cursor: not-allowed;
  }
}
input {
  appearance: textfield;
  &::-webkit-inner-spin-button {
    appearance: none;
  }
}
</style>
