<script setup lang="ts">
import { computed, ref, watch, watchEffect } from 'vue';
import { useI18n } from 'vue-i18n';
import { RouterLink, useRouter } from 'vue-router';
import { count, money } from '../../shared/language';
import NoticeBox from '../../shared/NoticeBox.vue';
import type { Sale } from '../api/schema';
import type { Phase } from '../catalog/phase';
import StockBar from '../catalog/StockBar.vue';
import { shopper } from '../identity/shopper';
import ItemPicker from './ItemPicker.vue';
import QuantityStepper from './QuantityStepper.vue';
import { usePurchase } from './usePurchase';

const props = defineProps<{ sale: Sale; phase: Phase }>();
const emit = defineEmits<{ refused: [] }>();
const sku = defineModel<string>('sku');
const { t } = useI18n();
const router = useRouter();

const { buy, sending, delay, refusal, open, order, startOver } = usePurchase(props.sale.id, {
  placed: (id) => void router.push({ name: 'order', params: { id } }),
  refused: () => {
    emit('refused');
  },
});

const quantity = ref(1);
const item = computed(() => props.sale.items.find((each) => each.sku === sku.value));

// The choice is made for the shopper only once: when their item runs out, the button must not turn to another.
sku.value = (props.sale.items.find((each) => each.available > 0) ?? props.sale.items[0])?.sku;
watchEffect(() => {
  if (open.value) [sku.value, quantity.value] = [open.value.sku, open.value.quantity];
});

/** What stands in the way of buying, as far as this page knows. */
const obstacle = computed(() => {
  if (props.phase !== 'live') return props.phase;
  const availability = item.value?.availability ?? 'sold_out';
  return availability === 'available' ? undefined : availability;
});
const signedOut = computed(() => !props.sale.allowGuests && !shopper.value?.name);
watch([sku, obstacle], () => (refusal.value = undefined));

const notice = computed(() => {
  if (sending.value) return delay.value && `buy.delay.${delay.value}`;
  if (open.value) return 'buy.unconfirmed';
  if (order.value) return undefined;
  if (obstacle.value && obstacle.value !== 'not_started') return `refusal.${obstacle.value}`;
  if (signedOut.value) return 'refusal.unauthenticated';
  if (quantity.value > 1 && (refusal.value === 'sold_out' || refusal.value === 'all_reserved')) return 'buy.tooFew';
  return refusal.value && `refusal.${refusal.value}`;
});

// An open purchase may be asked about whatever the sale's state: it may be the one that took the last unit.
const disabled = computed(() => sending.value || signedOut.value || (!open.value && !!obstacle.value));
const label = computed(() => {
  if (sending.value) return t('buy.sending');
  if (open.value) return t('buy.again');
  return obstacle.value ? t(`phase.${obstacle.value}`) : t('buy.now');
});

function submit() {
  if (sku.value && !disabled.value) void buy({ sku: sku.value, quantity: quantity.value });
}
</script>

<template>
  <form class="stack" @submit.prevent="submit">
    <fieldset class="stack" :disabled="!!open">
      <ItemPicker v-if="sale.items.length > 1" v-model="sku" :sale />
      <div v-if="item" class="row">
        <p>
          <span v-if="sale.items.length === 1" class="item">{{ item.title }}</span>
          <b class="price">{{ money(item.priceMinor * Math.max(1, Math.trunc(quantity)), sale.currency) }}</b>
        </p>
        <QuantityStepper v-if="sale.limitPerShopper > 1" v-model="quantity" :max="sale.limitPerShopper" />
      </div>
    </fieldset>
    <StockBar v-if="item && phase !== 'ended'" :items="[item]" />

    <div role="status">
      <NoticeBox v-if="notice" tone="warning" :title="t(`${notice}.title`)">{{ t(`${notice}.text`) }}</NoticeBox>
    </div>
    <div v-if="order && !open" class="actions stack">
      <RouterLink class="button primary" :to="{ name: 'order', params: { id: order } }">{{
        t('buy.viewOrder')
      }}</RouterLink>
      <button v-if="phase === 'live'" type="button" class="button" @click="startOver">{{ t('buy.another') }}</button>
    </div>
    <button v-else class="button primary" :disabled><span v-if="sending" class="spinner" />{{ label }}</button>

    <ul class="terms muted">
      <li>{{ t('buy.limit', { limit: count(sale.limitPerShopper) }) }}</li>
      <li v-if="sale.allowGuests && !shopper?.name">{{ t('buy.guest') }}</li>
      <li v-if="sale.sandbox">{{ t('buy.sandbox') }}</li>
    </ul>
  </form>
</template>

<style scoped>
.item {
  display: block;
  color: var(--muted);
}
.price {
  font-size: 1.9rem;
  line-height: 1.2;
  letter-spacing: -0.02em;
}
.actions {
  --gap: 0.5rem;
}
/* On a small screen the button stays within reach. */
form > .button {
  position: sticky;
  bottom: 0.75rem;
  box-shadow: 0 0 0 0.75rem var(--page);
}
.terms {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0 1.25rem;
  font-size: 0.87rem;
}
</style>
