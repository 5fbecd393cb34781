<script setup lang="ts">
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { moment } from '../../shared/language';
import CountDown from '../clock/CountDown.vue';
import { serverNow } from '../clock/serverClock';
import PagePlaceholder from '../PagePlaceholder.vue';
import { usePageTitle } from '../pageTitle';
import BuyForm from '../purchase/BuyForm.vue';
import { phaseOf } from './phase';
import PhaseBadge from './PhaseBadge.vue';
import SalePicture from './SalePicture.vue';
import SaleTiming from './SaleTiming.vue';
import { useSale } from './useSale';

const props = defineProps<{ id: string }>();
const { t } = useI18n();
const { value: sale, refusal, trouble, refresh } = useSale(props.id);
const news = ref<string>();
usePageTitle(() => news.value ?? sale.value?.title);

const sku = ref<string>();
const phase = computed(() => sale.value && serverNow.value && phaseOf(sale.value, serverNow.value));
const image = computed(() => sale.value?.items.find((item) => item.sku === sku.value)?.image ?? sale.value?.image);
</script>

<template>
  <PagePlaceholder v-if="refusal || !sale || !phase" :why="refusal ? 'sale.missing' : trouble" />
  <article v-else>
    <SalePicture class="cover" :sale="sale.id" :image />
    <div class="stack">
      <div class="heading stack">
        <div class="row">
          <span role="status"><PhaseBadge :phase /></span>
          <SaleTiming v-if="phase !== 'not_started'" :sale :phase />
          <span v-else class="muted">{{ t('sale.startsAt', { time: moment(sale.startsAt) }) }}</span>
        </div>
        <h1>{{ sale.title }}</h1>
      </div>
      <CountDown v-if="phase === 'not_started'" :to="sale.startsAt" large />
      <BuyForm v-model:sku="sku" v-model:news="news" :sale :phase @refused="refresh" />
      <p v-if="trouble" class="muted">{{ t('sale.stale') }}</p>
    </div>
  </article>
</template>

<style scoped>
article {
  display: grid;
  gap: 1.25rem clamp(2rem, 5vw, 4rem);
  align-items: start;
}
.cover {
  aspect-ratio: 2;
  border-radius: var(--radius);
}
.heading {
  --gap: 0.75rem;
}
@media (width >= 52rem) {
  article {
    grid-template-columns: 1.1fr 1fr;
  }
  .cover {
    position: sticky;
    top: 1.5rem;
    aspect-ratio: 1;
  }
}
</style>
