<script setup lang="ts">
import { ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';

const props = defineProps<{ picture: string; wrong: boolean }>();
const emit = defineEmits<{ another: []; cannotSee: [] }>();
const typed = defineModel<string>({ required: true });
const { t } = useI18n();

const input = ref<HTMLInputElement>();
watch([input, () => props.picture], () => {
  typed.value = '';
  input.value?.focus();
});
</script>

<template>
  <div class="card stack">
    <label for="sum">{{ t('puzzle.question') }}</label>
    <div class="sum">
      <img :src="picture" :alt="t('puzzle.picture')" width="200" height="64" />
      <input
        id="sum"
        ref="input"
        v-model="typed"
        inputmode="numeric"
        autocomplete="off"
        required
        pattern="\s*[0-9０-９]{1,6}\s*"
        :title="t('puzzle.digits')"
        :aria-invalid="wrong"
        aria-describedby="wrong"
      />
    </div>
    <p id="wrong" class="warning" role="status">
      <template v-if="wrong">{{ t('puzzle.wrong') }}</template>
    </p>
    <div class="row muted">
      <button type="button" class="plain" @click="emit('another')">{{ t('puzzle.another') }}</button>
      <button type="button" class="plain" @click="emit('cannotSee')">{{ t('puzzle.cannotSee') }}</button>
    </div>
  </div>
</template>

<style scoped>
.card {
  --gap: 0.6rem;
  padding: 1rem 1rem 0.4rem;
  border-radius: var(--radius-small);
}
label {
  font-weight: 600;
}
.sum {
  display: flex;
  gap: 0.6rem;
}
img,
input {
  border: 1px solid var(--line);
  border-radius: 0.5rem;
}
img {
  background: #fff;
}
input {
  flex: 1;
  min-width: 0;
  border-color: var(--muted);
  background: var(--page);
  font-size: 1.6rem;
  font-weight: 600;
  text-align: center;
  /* Focus must not leave it under the floating button. */
  scroll-margin-bottom: 11rem;
}
.warning {
  color: var(--tone);
  font-size: 0.94rem;
  font-weight: 500;
}
.row {
  flex-wrap: wrap;
  row-gap: 0;
}
.plain {
  text-decoration: underline;
  text-underline-offset: 0.2em;
}
</style>
