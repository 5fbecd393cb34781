<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { count, money } from '../../shared/language';
import type { Order, Sale } from '../api/schema';
import SalePicture from '../catalog/SalePicture.vue';

/** The sale lends its titles and picture. An order can outlast it, and then shows its ids. */
const props = defineProps<{ order: Order; sale?: Sale }>();
const { t } = useI18n();
const item = computed(() => props.sale?.items.find((each) => each.sku === props.order.sku));
</script>

<template>
  <div class="row">
    <SalePicture class="thumbnail" :sale="order.sale" :image="item?.image ?? sale?.image" />
    <div class="what">
      <b>{{ item?.title ?? order.sku }}</b>
      <p class="muted">
        {{ sale?.title ?? order.sale }} ·
        <span class="whole">{{ t('order.quantity', { quantity: count(order.quantity) }) }}</span>
      </p>
    </div>
    <b class="whole">{{ money(order.totalMinor, order.currency) }}</b>
  </div>
</template>

<style scoped>
.thumbnail {
  flex: none;
  width: 3.5rem;
  height: 3.5rem;
  border-radius: var(--radius-small);
}
.what {
  flex: 1;
  line-height: 1.35;
}
.whole {
  white-space: nowrap;
}
b {
  font-weight: 600;
}
</style>
