<script setup lang="ts">
import { computed, ref, watch, watchEffect } from 'vue';
import { useI18n } from 'vue-i18n';
import { RouterLink, useRouter } from 'vue-router';
import { count, money } from '../../shared/language';
import NoticeBox from '../../shared/NoticeBox.vue';
import type { Sale } from '../api/schema';
import type { Phase } from '../catalog/phase';
import StockBar from '../catalog/StockBar.vue';
import ArithmeticPuzzle from '../door/ArithmeticPuzzle.vue';
import { useDoor } from '../door/useDoor';
import WaitingRoom from '../door/WaitingRoom.vue';
import { shopper } from '../identity/shopper';
import { provider } from '../identity/signIn';
import SignInButton from '../identity/SignInButton.vue';
import ItemPicker from './ItemPicker.vue';
import QuantityStepper from './QuantityStepper.vue';
import { usePurchase } from './usePurchase';

const props = defineProps<{ sale: Sale; phase: Phase }>();
const emit = defineEmits<{ refused: [] }>();
const sku = defineModel<string>('sku');
/** What the tab's title should tell a shopper who is looking elsewhere. */
const news = defineModel<string>('news');
const { t } = useI18n();
const router = useRouter();

const door = useDoor(props);
const { buy, sending, delay, refusal, open, order, startOver } = usePurchase(
  props.sale.id,
  {
    placed: (id) => void router.push({ name: 'order', params: { id } }),
    refused: () => {
      emit('refused');
    },
  },
  door.pass,
);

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
watch([sku, obstacle], () => {
  refusal.value = undefined;
  door.forgetRefusal();
});

const { needs, turnEndsAt, challenge, room } = door;
const { puzzle, doing } = challenge;
const typed = ref('');
const over = computed(() => props.phase === 'ended' || props.phase === 'sold_out');
/** The waiting room comes before the choice of an item, and is open before the start. */
const queueing = computed(() => needs.value === 'place' && !open.value && !over.value);
const place = computed(() => (queueing.value && room.inLine.value ? room.place.value : undefined) ?? undefined);
const turn = computed(() => (order.value || over.value ? undefined : turnEndsAt.value));
watchEffect(() => (news.value = turn.value && t('room.admitted.title')));

const notice = computed(() => {
  if (sending.value) return delay.value && `buy.delay.${delay.value}`;
  if (open.value) return 'buy.unconfirmed';
  if (order.value) return undefined;
  if (door.delay.value) return `trouble.${door.delay.value}`;
  if (place.value) return undefined;
  if (queueing.value && props.phase === 'all_reserved') return 'room.reserved';
  if (queueing.value ? props.phase === 'paused' : obstacle.value && obstacle.value !== 'not_started')
    return `refusal.${obstacle.value}`;
  if (signedOut.value) return provider.value ? undefined : 'refusal.unauthenticated';
  if (door.missedTurn.value) return 'room.missed';
  if (quantity.value > 1 && (refusal.value === 'sold_out' || refusal.value === 'all_reserved')) return 'buy.tooFew';
  const code = door.refusal.value ?? refusal.value;
  return code && !puzzle.value ? `refusal.${code}` : undefined;
});

/** The one button: what it says, and what it does if it can be pressed. */
const action = computed<{ label: string; busy?: boolean; run?: () => unknown }>(() => {
  if (sending.value) return { label: 'buy.sending', busy: true };
  // An open purchase may be asked about whatever the sale's state: it may be the one that took the last unit.
  if (open.value) return { label: 'buy.again', run: purchase };
  if (doing.value) return { label: doing.value === 'working' ? 'buy.working' : 'buy.wait', busy: true };
  if (queueing.value) {
    if (place.value) return { label: 'room.inLine' };
    return room.joining.value ? { label: 'buy.wait', busy: true } : { label: 'room.join', run: room.join };
  }
  if (obstacle.value) return { label: `phase.${obstacle.value}` };
  if (!needs.value) return { label: 'buy.now', run: purchase };
  if (!puzzle.value) return { label: 'buy.now', run: () => purchaseAfter(challenge.face()) };
  return { label: 'puzzle.confirm', run: () => purchaseAfter(challenge.answer(numberIn(typed.value))) };
});
const disabled = computed(() => signedOut.value || !action.value.run);

async function purchase() {
  if (sku.value) await buy({ sku: sku.value, quantity: quantity.value });
}

async function purchaseAfter(passing: Promise<boolean>) {
  refusal.value = undefined;
  if (await passing) await purchase();
}

/** A Chinese input method may type full-width digits. */
const numberIn = (text: string) => Number(text.normalize('NFKC'));

function submit() {
  if (!disabled.value) action.value.run?.();
}
</script>

<template>
  <form class="stack" @submit.prevent="submit">
    <WaitingRoom v-if="sale.admission === 'waiting-room'" :place :turn-ends-at="turn" />
    <fieldset class="stack" :disabled="!!open || !!doing">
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

    <ArithmeticPuzzle
      v-if="puzzle?.picture && needs === 'challenge' && !obstacle"
      v-model="typed"
      :picture="puzzle.picture"
      :wrong="door.refusal.value === 'challenge_failed'"
      @another="purchaseAfter(challenge.face())"
      @cannot-see="purchaseAfter(challenge.face('proof-of-work'))"
    />

    <div role="status">
      <span v-if="doing === 'working'" class="unseen">{{ t('buy.working') }}</span>
      <NoticeBox v-if="notice" tone="warning" :title="t(`${notice}.title`)">{{ t(`${notice}.text`) }}</NoticeBox>
    </div>
    <div v-if="order && !open" class="actions stack">
      <RouterLink class="button primary" :to="{ name: 'order', params: { id: order } }">{{
        t('buy.viewOrder')
      }}</RouterLink>
      <button v-if="phase === 'live'" type="button" class="button" @click="startOver">{{ t('buy.another') }}</button>
    </div>
    <SignInButton
      v-else-if="signedOut && provider && !over"
      class="button primary"
      :label="t('refusal.unauthenticated.title')"
    />
    <!-- Not `disabled`, which would drop the keyboard's focus just while the shopper waits to press it. -->
    <button v-else class="button primary" :aria-disabled="disabled">
      <span v-if="action.busy" class="spinner" />{{ t(action.label) }}
    </button>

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
form > :deep(.button) {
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
