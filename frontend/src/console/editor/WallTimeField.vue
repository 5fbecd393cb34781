<script setup lang="ts">
import { computed, useId } from 'vue';
import { useI18n } from 'vue-i18n';
import FormField from '../parts/FormField.vue';
import { inZone } from '../parts/times';
import { ownZone, readWallTime, type WallTime } from './wallTime';

const props = defineProps<{ label: string; zone: string; mistake?: string }>();
const time = defineModel<WallTime>({ required: true });
const { t } = useI18n();
const name = useId();

const reading = computed(() => readWallTime(time.value, props.zone));
const shown = computed({ get: () => time.value.shown, set: (typed) => (time.value = { shown: typed }) });
const forReader = computed(() => {
  const { instant } = reading.value;
  return instant && props.zone !== ownZone() ? t('editor.yourTime', { time: inZone(instant) }) : undefined;
});
</script>

<template>
  <div class="field stack">
    <FormField
      v-slot="field"
      :label="label"
      :hint="forReader"
      :mistake="reading.kind === 'skipped' ? t('mistakes.skipped', { zone }) : mistake"
    >
      <input v-model="shown" v-bind="field" type="datetime-local" max="9999-12-31T23:59" />
    </FormField>
    <div role="status">
      <fieldset v-if="reading.kind === 'repeated'" class="warning">
        <legend>{{ t('editor.repeated', { zone }) }}</legend>
        <label v-for="(offset, fold) in reading.offsets" :key="fold" class="check">
          <input type="radio" :name="name" :checked="time.fold === fold" @change="time = { shown, fold }" />
          {{ t(`editor.${fold}`, { offset }) }}
        </label>
      </fieldset>
    </div>
  </div>
</template>

<style scoped>
.stack {
  --gap: 0.5rem;
}
fieldset {
  padding: 0.7rem 0.85rem;
  border-radius: var(--radius-small);
  background: var(--tint);
  font-size: 0.92rem;
}
legend {
  float: left;
  margin-bottom: 0.3rem;
  color: var(--tone);
  font-weight: 600;
}
label {
  clear: both;
}
</style>
