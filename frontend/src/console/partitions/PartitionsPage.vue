<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import { count } from '../../shared/language';
import NoticeBox from '../../shared/NoticeBox.vue';
import type { Partitions } from '../api/schema';
import FigureTiles from '../parts/FigureTiles.vue';
import PageHead from '../parts/PageHead.vue';
import { lasting } from '../parts/times';
import WhenLoaded from '../parts/WhenLoaded.vue';
import ResizeAction from './ResizeAction.vue';
import TopicTable from './TopicTable.vue';
import { usePartitions } from './usePartitions';

const { t } = useI18n();
const load = usePartitions();

const figuresOf = ({ topics: [orders], oldestQueuedSeconds }: Partitions) => [
  { name: t('partitions.title'), value: count(orders?.partitions.length ?? 0) },
  { name: t('columns.written'), value: count(Math.round(orders?.ratePerSecond ?? 0)) },
  { name: t('columns.lag'), value: count(orders?.lag ?? 0) },
  { name: t('partitions.oldest'), value: lasting(oldestQueuedSeconds * 1000) },
];
</script>

<template>
  <PageHead :title="t('partitions.title')" :lead="t('partitions.lead')">
    <ResizeAction v-if="load.value" :load="load.value" @changed="load.reload" />
  </PageHead>
  <WhenLoaded v-slot="{ value }" :of="load">
    <FigureTiles :figures="figuresOf(value)" />
    <NoticeBox
      :tone="value.recommendation.partitions > (value.topics[0]?.partitions.length ?? 0) ? 'warning' : 'neutral'"
      :title="t('partitions.advice', { count: value.recommendation.partitions })"
    >
      <span lang="en">{{ value.recommendation.reason }}</span>
    </NoticeBox>
    <TopicTable v-for="topic in value.topics" :key="topic.name" :topic="topic" />
  </WhenLoaded>
</template>
