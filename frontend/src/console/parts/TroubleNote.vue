<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import NoticeBox from '../../shared/NoticeBox.vue';
import type { Trouble } from '../api/client';
import { useWords } from './words';

defineProps<{ trouble?: Trouble }>();
const { t } = useI18n();
const word = useWords();
</script>

<template>
  <div role="alert">
    <NoticeBox v-if="trouble" tone="warning" :title="word('trouble', trouble.problem.code, t('trouble.other'))">
      <span v-if="trouble.problem.code !== 'unauthenticated'" lang="en">{{ trouble.problem.detail }}</span>
    </NoticeBox>
  </div>
</template>
