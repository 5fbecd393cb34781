<script setup lang="ts">
import { ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import LanguageSwitch from '../../shared/LanguageSwitch.vue';
import { Trouble } from '../api/client';
import { useAction } from '../api/useAction';
import FormField from '../parts/FormField.vue';
import TroubleNote from '../parts/TroubleNote.vue';
import { signIn } from './session';
import { token } from './token';

const { t } = useI18n();
const typed = ref('');
const onDevice = ref(false);

const entering = useAction(async () => {
  // People paste the whole line that `flashsale env` prints, too.
  const candidate = typed.value.trim().replace(/^FLASHSALE_\w+=/, '');
  if (!/^[ -~]+$/.test(candidate)) throw new Trouble({ code: 'unauthenticated' });
  await signIn(candidate, onDevice.value);
});
const resuming = useAction(signIn);
watch(token, (kept) => kept && resuming.run(kept), { immediate: true });
</script>

<template>
  <main>
    <span v-if="resuming.pending" class="spinner" role="status" :aria-label="t('loading')" />
    <form v-else class="card panel stack" @submit.prevent="entering.run()">
      <div class="row">
        <img src="../../shared/bolt.svg" alt="" width="36" height="36" />
        <LanguageSwitch />
      </div>
      <h1>{{ t('session.title') }}</h1>
      <FormField v-slot="field" :label="t('session.token')" :hint="t('session.tokenHint')">
        <input v-model="typed" v-bind="field" type="password" autocomplete="current-password" required autofocus />
      </FormField>
      <label class="check"><input v-model="onDevice" type="checkbox" />{{ t('session.remember') }}</label>
      <TroubleNote :trouble="entering.trouble ?? resuming.trouble" />
      <button class="button primary">{{ t('session.signIn') }}</button>
      <p class="muted">{{ t('session.byLink') }}</p>
      <pre>./flashsale console</pre>
    </form>
  </main>
</template>

<style scoped>
main {
  display: grid;
  place-items: center;
  min-height: 100dvh;
  padding: 1rem;
}
form {
  width: min(100%, 26rem);
  padding: 1.75rem;
}
pre {
  margin-top: -0.5rem;
}
</style>
