<script setup lang="ts">
import { nextTick, ref, useId, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { useAction } from '../api/useAction';
import { mayChange } from '../session/session';
import TroubleNote from './TroubleNote.vue';

/** A button that asks before it changes anything, and that the analyst never sees. The slot holds the question. */
const props = defineProps<{ label: string; title: string; confirm: string; act: () => Promise<unknown> }>();
const emit = defineEmits<{ open: [] }>();
defineOptions({ inheritAttrs: false });

const { t } = useI18n();
const id = useId();
const dialog = useTemplateRef<HTMLDialogElement>('dialog');
const shown = ref(false);
const action = useAction(() => props.act());

async function open() {
  emit('open');
  action.trouble = undefined;
  shown.value = true;
  await nextTick();
  dialog.value?.showModal();
}

async function submit() {
  if (await action.run()) dialog.value?.close();
}
</script>

<template>
  <button v-if="mayChange" type="button" class="button" v-bind="$attrs" @click="open">{{ label }}</button>
  <Teleport v-if="shown" to="body">
    <dialog ref="dialog" class="card" :aria-labelledby="id" @close="shown = false">
      <form class="stack" @submit.prevent="submit">
        <h2 :id="id">{{ title }}</h2>
        <slot />
        <TroubleNote :trouble="action.trouble" />
        <div class="cluster">
          <button type="button" class="button" @click="dialog?.close()">{{ t('notNow') }}</button>
          <button class="button primary"><span v-if="action.pending" class="spinner" />{{ confirm }}</button>
        </div>
      </form>
    </dialog>
  </Teleport>
</template>

<style scoped>
dialog {
  --gap: 1rem;
  width: 30rem;
  margin: auto;
  padding: 1.5rem;
  color: inherit;
  box-shadow: 0 1.5rem 4rem #0004;
  &::backdrop {
    background: #19161380;
  }
}
h2 {
  font-size: 1.3rem;
}
.cluster {
  justify-content: end;
}
</style>
