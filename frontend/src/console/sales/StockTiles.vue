<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { count } from '../../shared/language';
import FigureTiles from '../parts/FigureTiles.vue';

const KINDS = ['stock', 'available', 'held', 'paid'] as const;

const props = defineProps<{ items: Record<(typeof KINDS)[number], number>[] }>();
const { t } = useI18n();
const figures = computed(() =>
  KINDS.map((kind) => ({
    name: t(`columns.${kind}`),
    value: count(props.items.reduce((sum, item) => sum + item[kind], 0)),
  })),
);
</script>

<template>
  <FigureTiles :figures="figures" />
</template>
