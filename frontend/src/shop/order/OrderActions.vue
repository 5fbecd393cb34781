<script setup lang="ts">
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { money } from '../../shared/language';
import type { Order } from '../api/schema';
import CountDown from '../clock/CountDown.vue';
import { secondsUntil, serverNow } from '../clock/serverClock';

const props = defineProps<{ order: Order; pending?: 'pay' | 'cancel' }>();
const emit = defineEmits<{ request: [action: 'pay' | 'cancel'] }>();
const { t } = useI18n();

const confirming = ref(false);
const late = computed(() => !!props.order.payBy && secondsUntil(props.order.payBy, serverNow.value ?? 0) === 0);
const pay = computed(() => t('order.pay', { total: money(props.order.totalMinor, props.order.currency) }));
</script>

<template>
  <div class="actions stack">
    <p v-if="late" class="muted" role="status">{{ t('order.late') }}</p>
    <template v-else-if="order.payBy">
      <p v-if="serverNow" class="deadline row">{{ t('order.timeLeft') }} <CountDown :to="order.payBy" /></p>
      <a v-if="order.checkoutUrl && !pending" class="button primary" :href="order.checkoutUrl">{{ pay }}</a>
      <template v-if="order.sandbox">
        <button
          type="button"
          class="button"
          :class="{ primary: !order.checkoutUrl }"
          :disabled="!!pending"
          @click="emit('request', 'pay')"
        >
          <span v-if="pending === 'pay'" class="spinner" />{{ order.checkoutUrl ? t('order.pretend') : pay }}
        </button>
        <p class="muted">{{ t('buy.sandbox') }}</p>
      </template>
      <p v-else-if="!order.checkoutUrl" class="muted">{{ t('order.payElsewhere') }}</p>
    </template>

    <p v-if="pending === 'cancel'" class="muted" role="status">{{ t('order.cancelling') }}</p>
    <template v-else-if="!late && !pending">
      <button type="button" class="plain" :aria-expanded="confirming" @click="confirming = !confirming">
        {{ t(confirming ? 'order.keep' : 'order.cancel') }}
      </button>
      <button v-if="confirming" type="button" class="button" @click="emit('request', 'cancel')">
        {{ t('order.confirmCancel') }}
      </button>
    </template>
  </div>
</template>

<style scoped>
.actions {
  --gap: 0.6rem;
  text-align: center;
}
.deadline {
  padding: 0.75rem 1rem;
  border-radius: var(--radius-small);
  background: var(--page);
  b {
    font-size: 1.25rem;
  }
}
.plain {
  text-decoration: underline;
  text-underline-offset: 0.2em;
}
</style>
