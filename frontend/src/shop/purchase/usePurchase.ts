import { computed, onScopeDispose, ref } from 'vue';
import { pause } from '../../shared/pause';
import { api, ask, type Answer } from '../api/client';
import type { Problem, Purchase, Receipt } from '../api/schema';
import { shopper, signInAsGuest, verifyToken } from '../identity/shopper';
import { newKey, useAttempt, type Attempt } from './attempt';

export const MAX_SENDS = 30;

/** Past this, coming back to the page does not buy by itself. */
export const RESUME_MS = 10 * 60_000;

export type Refusal = Problem['code'] | 'all_reserved';

interface Outcomes {
  placed: (order: string) => void;
  refused: () => void;
}

/** Sends a purchase until the shop gives a verdict, always with the key that was saved before the first send. */
export function usePurchase(sale: string, outcomes: Outcomes) {
  const attempt = useAttempt(() => sale);
  const sending = ref(false);
  const delay = ref<'busy' | 'unreachable'>();
  const refusal = ref<Refusal>();
  const leaving = new AbortController();
  const left = () => leaving.signal.aborted;
  onScopeDispose(() => {
    leaving.abort();
  });

  async function send({ key, purchase }: Attempt): Promise<Answer<Receipt>> {
    const wasGuest = shopper.value && !shopper.value.name;
    if (!shopper.value) {
      const guest = await signInAsGuest();
      if (guest.kind !== 'ok') return guest;
    }
    const params = { path: { sale }, header: { 'Idempotency-Key': key } };
    const answer = await ask((signal) => api.POST('/api/sales/{sale}/orders', { params, body: purchase, signal }));
    if (answer.kind === 'refused' && answer.problem.code === 'unauthenticated') {
      await verifyToken();
      // A guest whose token has lapsed simply becomes a new guest.
      if (wasGuest && !shopper.value) return send({ key, purchase });
    }
    return answer;
  }

  async function settle(open: Attempt) {
    sending.value = true;
    refusal.value = undefined;
    for (let sends = 1; sends <= MAX_SENDS && !left(); sends++) {
      const answer = await send(open);
      // The attempt stays open, and the next visit learns its outcome.
      if (left()) return;
      if (answer.kind !== 'unknown') {
        conclude(open, answer);
        break;
      }
      delay.value = answer.cause;
      await pause(answer.retryInMs, leaving.signal);
    }
    sending.value = false;
    delay.value = undefined;
  }

  function conclude({ key, purchase }: Attempt, answer: Exclude<Answer<Receipt>, { kind: 'unknown' }>) {
    if (answer.kind === 'ok') {
      attempt.value = { key, purchase, order: answer.value.id };
      outcomes.placed(answer.value.id);
      return;
    }
    const { code, mayReturn } = answer.problem;
    attempt.value = code === 'idempotency_key_reused' ? null : { key, purchase };
    refusal.value = mayReturn ? 'all_reserved' : code;
    outcomes.refused();
  }

  async function buy(wanted: Purchase) {
    if (sending.value) return;
    const last = attempt.value;
    // A refused key is kept for the same wish too, in case an earlier send of it is still on its way.
    const continues =
      last &&
      (last.openSince ??
        last.order ??
        (last.purchase.sku === wanted.sku && last.purchase.quantity === wanted.quantity));
    const open = { ...(continues ? last : { key: newKey(), purchase: wanted }), openSince: Date.now() };
    attempt.value = open;
    await settle(open);
  }

  if (attempt.value?.openSince && Date.now() - attempt.value.openSince < RESUME_MS) void settle(attempt.value);

  return {
    buy,
    sending,
    delay,
    refusal,
    /** The purchase whose outcome is not known yet. */
    open: computed(() => (attempt.value?.openSince ? attempt.value.purchase : undefined)),
    order: computed(() => attempt.value?.order),
    /** Makes the next purchase a new order. */
    startOver: () => (attempt.value = null),
  };
}
