<script setup lang="ts">
import { computed, ref } from 'vue';

const props = defineProps<{ sale: string; image?: string | null }>();
const broken = ref<string>();

// A sale without a picture gets a poster, always in the same colours: from blue through violet to orange.
const hue = computed(
  () => 240 + Array.from(props.sale).reduce((sum, char) => (sum * 31 + char.charCodeAt(0)) % 181, 0),
);
</script>

<template>
  <div class="picture" :style="{ '--hue': hue }">
    <img v-if="image && image !== broken" :src="image" alt="" loading="lazy" @error="broken = image" />
    <svg v-else viewBox="0 0 100 100" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <circle v-for="radius in [62, 48, 35, 23]" :key="radius" cx="50" cy="50" :r="radius" />
      <path d="M53.5 34 39 53h9l-1.5 13L61 47h-9z" />
    </svg>
  </div>
</template>

<style scoped>
.picture {
  position: relative;
  overflow: hidden;
  background: linear-gradient(150deg, oklch(0.68 0.18 var(--hue)), oklch(0.38 0.16 calc(var(--hue) - 45)));
}
img,
svg {
  position: absolute;
  width: 100%;
  height: 100%;
}
img {
  background: var(--sunken);
  object-fit: cover;
}
circle {
  fill: #fff;
  opacity: 0.09;
}
path {
  fill: #fff;
  stroke: #fff;
  stroke-linejoin: round;
}
</style>
