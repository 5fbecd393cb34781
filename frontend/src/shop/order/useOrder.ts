import { computed, ref } from 'vue';
import { api, ask, POLL_MS, type Answer } from '../api/client';
import type { Order } from '../api/schema';
import { usePolled } from '../api/usePolled';

const HOLD_SECONDS = 25;
const EAGER_MS = 250;
const EAGER_POLLS = 8;

/** A settled order can still be refunded, or receive a late payment. */
const SETTLED_MS = 15_000;

export const isUnsettled = (order: Order) => order.status === 'queued' || order.status === 'awaiting_payment';

/** Follows an order: by held requests while it is queued, and by plain polling when those fail and afterwards. */
export function useOrder(id: string) {
  const path = { id };
  const asked = ref<'pay' | 'cancel'>();
  const failed = ref(false);
  let latest: Order | undefined;
  let canHold = true;
  let holdAtOnce = false;
  let eagerPolls = 0;

  async function load(): Promise<Answer<Order>> {
    // The first request is plain, so that "queued" shows at once.
    const wait = canHold && latest?.status === 'queued' ? HOLD_SECONDS : undefined;
    const began = Date.now();
    const answer = await ask(
      (signal) => api.GET('/api/orders/{id}', { params: { path, query: { wait } }, signal }),
      wait && (wait + 10) * 1000,
    );
    // A hold that comes straight back, still queued, must not turn into a tight loop.
    holdAtOnce = !latest || Date.now() - began >= POLL_MS;
    if (answer.kind !== 'ok') {
      // Something on the way may be cutting long requests off.
      if (wait) canHold = false;
      return answer;
    }
    if (!latest || answer.value.version >= latest.version) latest = answer.value;
    return { kind: 'ok', value: latest };
  }

  function restMs(order: Order) {
    if (!isUnsettled(order)) return SETTLED_MS;
    if (order.status === 'queued' && canHold && holdAtOnce) return 0;
    return eagerPolls-- > 0 ? EAGER_MS : POLL_MS;
  }

  const { value: order, refusal, trouble, refresh } = usePolled({ load, restMs });

  async function request(action: 'pay' | 'cancel') {
    asked.value = action;
    failed.value = false;
    const url = action === 'pay' ? '/api/orders/{id}/sandbox-payment' : '/api/orders/{id}/cancel';
    const answer = await ask((signal) => api.POST(url, { params: { path }, signal }));
    if (answer.kind === 'ok') {
      eagerPolls = EAGER_POLLS;
      refresh();
    } else {
      asked.value = undefined;
      failed.value = true;
    }
  }

  const unsettled = computed(() => !!order.value && isUnsettled(order.value));
  return {
    order,
    refusal,
    trouble,
    request,
    /** What the shopper asked for, until the order shows its outcome. */
    pending: computed(() => (unsettled.value ? asked.value : undefined)),
    unconfirmed: computed(() => unsettled.value && failed.value),
  };
}
