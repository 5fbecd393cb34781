<script setup lang="ts">
import { computed } from 'vue';
import { language } from './language';

const other = computed(() =>
  language.value === 'en' ? ({ tag: 'zh-Hans', name: '中文' } as const) : ({ tag: 'en', name: 'English' } as const),
);
</script>

<template>
  <button type="button" class="plain" :lang="other.tag" @click="language = other.tag">{{ other.name }}</button>
</template>
