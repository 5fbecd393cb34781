<script setup lang="ts">
import { ref, shallowRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { count } from '../../shared/language';
import { answerOf, api } from '../api/client';
import type { Change } from '../api/schema';
import { useAction } from '../api/useAction';
import PageTurner from '../parts/PageTurner.vue';
import TroubleNote from '../parts/TroubleNote.vue';
import { useSlices } from '../parts/useSlices';

const AT_A_GLANCE = 3;

const props = defineProps<{ change: Change }>();
const { t } = useI18n();
const known = shallowRef(props.change.differences);
const unfolded = ref(false);
const slices = useSlices(() => (unfolded.value ? known.value : known.value.slice(0, AT_A_GLANCE)));

const toggling = useAction(async () => {
  const { id, differenceCount } = props.change;
  if (known.value.length < differenceCount) {
    known.value = (await answerOf(api.GET('/api/admin/changes/{id}', { params: { path: { id } } }))).differences;
  }
  unfolded.value = !unfolded.value;
});

const shown = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value));
</script>

<template>
  <ul>
    <li v-for="{ field, before, after } in slices.rows" :key="field">
      <code class="muted">{{ field }}</code>
      <del v-if="before !== null">{{ shown(before) }}</del>
      <span v-if="before !== null && after !== null">→</span>
      <ins v-if="after !== null">{{ shown(after) }}</ins>
    </li>
  </ul>
  <PageTurner :of="slices" />
  <button
    v-if="change.differenceCount > AT_A_GLANCE"
    type="button"
    class="plain"
    :aria-expanded="unfolded"
    @click="toggling.run()"
  >
    {{ unfolded ? t('changes.fewer') : t('changes.all', { count: count(change.differenceCount) }) }}
  </button>
  <TroubleNote :trouble="toggling.trouble" />
</template>

<style scoped>
li > * {
  margin-inline-end: 0.5rem;
}
code {
  font-size: 0.85em;
}
del {
  color: var(--muted);
}
ins {
  text-decoration: none;
}
.plain {
  padding: 0.2rem 0;
  text-decoration: underline;
  text-underline-offset: 0.2em;
}
</style>
