<script setup lang="ts">
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { answerOf, api } from '../api/client';
import { fileBody } from '../api/files';
import type { DeadLetter } from '../api/schema';
import { announce } from '../parts/announcement';
import ConfirmedAction from '../parts/ConfirmedAction.vue';
import FormField from '../parts/FormField.vue';
import StatusBadge from '../parts/StatusBadge.vue';
import { exactly } from '../parts/times';

const props = defineProps<{ letter: DeadLetter }>();
const emit = defineEmits<{ changed: [] }>();
const { t } = useI18n();
const params = { path: { id: props.letter.id } };

const text = computed(() =>
  new TextDecoder().decode(Uint8Array.from(atob(props.letter.valueBase64 ?? ''), (byte) => byte.charCodeAt(0))),
);
const corrected = ref('');

function tell({ state }: DeadLetter) {
  announce(t(`status.${state}`));
  emit('changed');
}

async function redrive() {
  // Sent as typed: parsing it here would round large numbers.
  const { bodySerializer, headers } = fileBody(new Blob([corrected.value]), 'application/json');
  const correction = corrected.value === text.value ? {} : { body: {}, bodySerializer, headers };
  tell(await answerOf(api.POST('/api/admin/dead-letters/{id}/redrive', { params, ...correction })));
}

async function dismiss() {
  tell(await answerOf(api.POST('/api/admin/dead-letters/{id}/dismiss', { params })));
}
</script>

<template>
  <article class="card panel stack">
    <div class="cluster spread">
      <p class="cluster muted">
        <StatusBadge :status="letter.state" />
        {{ exactly(letter.parkedAt) }} · {{ t('deadLetters.place', { ...letter }) }}
      </p>
      <div class="cluster">
        <ConfirmedAction
          v-if="letter.state === 'parked'"
          class="small"
          :label="t('deadLetters.dismiss')"
          :title="t('deadLetters.dismissTitle')"
          :confirm="t('deadLetters.dismiss')"
          :act="dismiss"
        >
          <p>{{ t('deadLetters.dismissText') }}</p>
        </ConfirmedAction>
        <ConfirmedAction
          v-if="letter.state !== 'redriven'"
          class="small"
          :label="t('deadLetters.redrive')"
          :title="t('deadLetters.redriveTitle')"
          :confirm="t('deadLetters.redrive')"
          :act="redrive"
          @open="corrected = text"
        >
          <FormField v-slot="field" :label="t('deadLetters.value')" :hint="t('deadLetters.valueHint')">
            <textarea v-model="corrected" v-bind="field" rows="9" spellcheck="false" />
          </FormField>
        </ConfirmedAction>
      </div>
    </div>
    <b lang="en">{{ letter.reason }}</b>
    <pre v-if="text" tabindex="0">{{ text }}</pre>
    <p v-if="letter.truncated" class="muted">{{ t('deadLetters.truncated') }}</p>
  </article>
</template>

<style scoped>
article {
  --gap: 0.6rem;
}
b {
  font-weight: 600;
}
pre {
  max-height: 10rem;
  overflow-y: auto;
}
textarea {
  padding: 0.6rem;
  border: 1px solid var(--muted);
  border-radius: var(--radius-small);
  background: var(--surface);
  font-size: 0.88rem;
  resize: vertical;
}
</style>
