<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import { answerOf, api } from '../api/client';
import { usePages } from '../api/usePages';
import PageHead from '../parts/PageHead.vue';
import PageTurner from '../parts/PageTurner.vue';
import WhenLoaded from '../parts/WhenLoaded.vue';
import DeadLetterCard from './DeadLetterCard.vue';

const { t } = useI18n();
const { page, turner } = usePages(
  (query, signal) => answerOf(api.GET('/api/admin/dead-letters', { params: { query }, signal })),
  { restMs: 3000 },
);
</script>

<template>
  <PageHead :title="t('deadLetters.title')" :lead="t('deadLetters.lead')" />
  <WhenLoaded v-slot="{ value: { deadLetters } }" :of="page">
    <p v-if="!deadLetters.length" class="card empty">{{ t('deadLetters.none') }}</p>
    <DeadLetterCard v-for="letter in deadLetters" :key="letter.id" :letter="letter" @changed="page.reload" />
  </WhenLoaded>
  <PageTurner :of="turner" />
</template>
