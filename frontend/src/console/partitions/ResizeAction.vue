<script setup lang="ts">
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import NoticeBox from '../../shared/NoticeBox.vue';
import { answerOf, api } from '../api/client';
import type { Partitions } from '../api/schema';
import { announce } from '../parts/announcement';
import ConfirmedAction from '../parts/ConfirmedAction.vue';
import FormField from '../parts/FormField.vue';

const props = defineProps<{ load: Partitions }>();
const emit = defineEmits<{ changed: [] }>();
const { t } = useI18n();

const sizes = computed(() => props.load.topics.map((topic) => topic.partitions.length));
// Kafka's own tools may have grown one topic alone, and the other may then be brought level with it.
const least = computed(() => Math.max(...sizes.value, Math.min(...sizes.value) + 1));
const wanted = ref(0);

async function resize() {
  await answerOf(api.PUT('/api/admin/partitions', { body: { partitions: wanted.value } }));
  announce(t('partitions.resized', { count: wanted.value }));
  emit('changed');
}
</script>

<template>
  <ConfirmedAction
    v-if="least <= load.maxPartitions"
    class="primary"
    :label="t('partitions.resize')"
    :title="t('partitions.resize')"
    :confirm="t('partitions.confirm', { count: wanted })"
    :act="resize"
    @open="wanted = Math.max(least, load.recommendation.partitions)"
  >
    <FormField
      v-slot="field"
      :label="t('partitions.wanted')"
      :hint="t('partitions.range', { now: sizes[0], most: load.maxPartitions })"
    >
      <input v-model="wanted" v-bind="field" type="number" :min="least" :max="load.maxPartitions" required />
    </FormField>
    <NoticeBox tone="warning" :title="t('partitions.final')">{{ t('partitions.finalText') }}</NoticeBox>
    <label class="check"><input type="checkbox" required />{{ t('partitions.understood') }}</label>
  </ConfirmedAction>
</template>
