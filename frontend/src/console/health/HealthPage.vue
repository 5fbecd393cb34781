<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import NoticeBox from '../../shared/NoticeBox.vue';
import { answerOf, api } from '../api/client';
import type { Health } from '../api/schema';
import { useLoaded } from '../api/useLoaded';
import PageHead from '../parts/PageHead.vue';
import StatusBadge from '../parts/StatusBadge.vue';
import WhenLoaded from '../parts/WhenLoaded.vue';
import { useWords } from '../parts/words';

const { t } = useI18n();
const word = useWords();
const health = useLoaded((signal) => answerOf(api.GET('/api/admin/health', { signal })), { restMs: 2000 });
const ailing = ({ parts }: Health) =>
  parts.filter((part) => part.status !== 'up').map((part) => word('part', part.name));
</script>

<template>
  <PageHead :title="t('health.title')" :lead="t('health.lead')" />
  <WhenLoaded v-slot="{ value }" :of="health">
    <!-- What was last heard says nothing of now, so it is not shown. -->
    <template v-if="!health.trouble">
      <div role="status">
        <NoticeBox
          :tone="ailing(value).length ? 'warning' : 'good'"
          :title="t(ailing(value).length ? 'health.ailing' : 'health.well')"
        >
          {{ ailing(value).join(' · ') }}
        </NoticeBox>
      </div>
      <ul class="columns">
        <li v-for="part in value.parts" :key="part.name" class="card panel stack">
          <div class="row">
            <h2>{{ word('part', part.name) }}</h2>
            <StatusBadge :status="part.status" />
          </div>
          <p class="muted">{{ word('duty', part.name, '') }}</p>
          <p lang="en">{{ part.detail }}</p>
        </li>
      </ul>
    </template>
  </WhenLoaded>
</template>

<style scoped>
ul {
  --column: 19rem;
}
li {
  --gap: 0.35rem;
}
</style>
