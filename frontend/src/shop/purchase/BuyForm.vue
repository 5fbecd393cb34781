<script setup lang="ts">
import { reactive, watchEffect } from 'vue';
import { useI18n } from 'vue-i18n';
import { RouterLink, useRouter } from 'vue-router';
import { count, money } from '../../shared/language';
import NoticeBox from '../../shared/NoticeBox.vue';
import type { Sale } from '../api/schema';
import type { Phase } from '../catalog/phase';
import StockBar from '../catalog/StockBar.vue';
import ArithmeticPuzzle from '../door/ArithmeticPuzzle.vue';
import WaitingRoom from '../door/WaitingRoom.vue';
import { shopper } from '../identity/shopper';
import SignInButton from '../identity/SignInButton.vue';
import ItemPicker from './ItemPicker.vue';
import QuantityStepper from './QuantityStepper.vue';
import { useBuyForm } from './useBuyForm';

const props = defineProps<{ sale: Sale; phase: Phase }>();
const emit = defineEmits<{ refused: [] }>();
const sku = defineModel<string>('sku');
/** What the tab's title should tell a shopper who is looking elsewhere. */
const news = defineModel<string>('news');
const { t } = useI18n();
const router = useRouter();

const form = reactive(
  useBuyForm(props, sku, {
    placed: (id) => void router.push({ name: 'order', params: { id } }),
    refused: () => {
      emit('refused');
    },
  }),
);
watchEffect(() => (news.value = form.turn && t('room.admitted.title')));
</script>

<template>
  <form class="stack" @submit.prevent="form.submit">
    <WaitingRoom v-if="sale.admission === 'waiting-room'" :place="form.place" :turn-ends-at="form.turn" />
    <fieldset class="stack" :disabled="form.locked">
      <ItemPicker v-if="sale.items.length > 1" v-model="sku" :sale />
      <div v-if="form.item" class="row">
        <p>
          <span v-if="sale.items.length === 1" class="item">{{ form.item.title }}</span>
          <b class="price">{{ money(form.item.priceMinor * Math.max(1, Math.trunc(form.quantity)), sale.currency) }}</b>
        </p>
        <QuantityStepper v-if="sale.limitPerShopper > 1" v-model="form.quantity" :max="sale.limitPerShopper" />
      </div>
    </fieldset>
    <StockBar v-if="form.item && phase !== 'ended'" :items="[form.item]" />
    <ArithmeticPuzzle
      v-if="form.sumPicture"
      v-model="form.sum"
      :picture="form.sumPicture"
      :wrong="form.sumWasWrong"
      @another="form.faceAnother()"
      @cannot-see="form.faceAnother('proof-of-work')"
    />

    <div role="status">
      <NoticeBox v-if="form.notice" tone="warning" :title="t(`${form.notice}.title`)">{{
        t(`${form.notice}.text`)
      }}</NoticeBox>
    </div>
    <p class="unseen" role="status">{{ form.action.busy ? t(form.action.label) : '' }}</p>
    <div v-if="form.placed" class="actions stack">
      <RouterLink class="button primary" :to="{ name: 'order', params: { id: form.order } }">{{
        t('buy.viewOrder')
      }}</RouterLink>
      <button v-if="phase === 'live'" type="button" class="button" @click="form.startOver">
        {{ t('buy.another') }}
      </button>
    </div>
    <SignInButton v-else-if="form.offersSignIn" class="button primary" :label="t('refusal.unauthenticated.title')" />
    <!-- Not `disabled`, which would drop the keyboard's focus just while the shopper waits to press it. -->
    <button v-else class="button primary" :aria-disabled="form.disabled">
      <span v-if="form.action.busy" class="spinner" />{{ t(form.action.label) }}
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
