<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { count } from '../../shared/language';
import type { TopicLoad } from '../api/schema';
import MeterBar from '../charts/MeterBar.vue';
import DataTable from '../parts/DataTable.vue';
import PageTurner from '../parts/PageTurner.vue';
import { useSlices } from '../parts/useSlices';

const props = defineProps<{ topic: TopicLoad }>();
const { t } = useI18n();
const slices = useSlices(() => props.topic.partitions, 32);
const worst = computed(() => Math.max(...props.topic.partitions.map((each) => each.lag)));
</script>

<template>
  <h2>{{ topic.name }}</h2>
  <DataTable :label="topic.name" :columns="['', '#records', '#written', '#drained', '#lag', '', 'owner']">
    <tr v-for="each in slices.rows" :key="each.partition">
      <td>{{ t('live.partition', { partition: each.partition }) }}</td>
      <td class="number">{{ count(each.records) }}</td>
      <td class="number">{{ count(Math.round(each.ratePerSecond)) }}</td>
      <td class="number">{{ count(Math.round(each.drainedPerSecond)) }}</td>
      <td class="number">{{ count(each.lag) }}</td>
      <td><MeterBar :parts="[{ colour: 'held', value: each.lag }]" :whole="worst" /></td>
      <td class="text muted">{{ each.owner ?? t('partitions.noOwner') }}</td>
    </tr>
  </DataTable>
  <PageTurner :of="slices" />
</template>
