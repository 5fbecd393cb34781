import { computed, ref, type Ref } from 'vue';
import { api, type Answer } from '../api/client';
import { insist, type Delay } from '../api/insist';
import type { Pass, Problem, Purchase, Receipt } from '../api/schema';
import { askAsShopper } from '../identity/shopper';
import { useLeaving } from '../leaving';
import { newKey, useAttempt, type Attempt } from './attempt';

/** Past this, coming back to the page does not buy by itself. */
export const RESUME_MS = 10 * 60_000;

export type Refusal = Problem['code'] | 'all_reserved';

export interface Outcomes {
  placed: (order: string) => void;
  refused: () => void;
}

/** Sends a purchase until the shop gives a verdict, always with the key that was saved before the first send. */
export function usePurchase(sale: string, outcomes: Outcomes, pass?: Ref<Pass | null>) {
  const attempt = useAttempt(() => sale);
  const sending = ref(false);
  const delay = ref<Delay>();
  const refusal = ref<Refusal>();
  const leaving = useLeaving();

  function send({ key, purchase }: Attempt) {
    const params = { path: { sale }, header: { 'Idempotency-Key': key, 'Sale-Pass': pass?.value?.pass } };
    return askAsShopper((signal) => api.POST('/api/sales/{sale}/orders', { params, body: purchase, signal }));
  }

  async function settle(open: Attempt) {
    sending.value = true;
    refusal.value = undefined;
    const answer = await insist(() => send(open), leaving, delay);
    // The attempt stays open, and the next visit learns its outcome.
    if (leaving.aborted) return;
    if (answer.kind !== 'unknown') conclude(open, answer);
    sending.value = false;
  }

  function conclude({ key, purchase }: Attempt, answer: Exclude<Answer<Receipt>, { kind: 'unknown' }>) {
    if (answer.kind === 'ok') {
      attempt.value = { key, purchase, order: answer.value.id };
      outcomes.placed(answer.value.id);
      return;
    }
    const { code, mayReturn } = answer.problem;
    attempt.value = code === 'idempotency_key_reused' ? null : { key, purchase };
    if (code === 'pass_required' && pass) pass.value = null;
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
