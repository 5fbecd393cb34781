import { computed, ref, watch, watchEffect, type Ref } from 'vue';
import type { Sale } from '../api/schema';
import type { Phase } from '../catalog/phase';
import { useDoor } from '../door/useDoor';
import { shopper } from '../identity/shopper';
import { provider } from '../identity/signIn';
import { usePurchase, type Outcomes } from './usePurchase';

/** A Chinese input method may type full-width digits. */
const numberIn = (text: string) => Number(text.normalize('NFKC'));

/** Works out from the sale, the door and the purchase what the form says and what its button does. */
export function useBuyForm(props: { sale: Sale; phase: Phase }, sku: Ref<string | undefined>, outcomes: Outcomes) {
  const door = useDoor(props);
  const { buy, sending, delay, refusal, open, order, startOver } = usePurchase(props.sale.id, outcomes, door.pass);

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
  const sum = ref('');
  const over = computed(() => props.phase === 'ended' || props.phase === 'sold_out');
  /** The waiting room comes before the choice of an item, and is open before the start. */
  const queueing = computed(() => needs.value === 'place' && !open.value && !over.value);
  const place = computed(() => (queueing.value && room.inLine.value ? room.place.value : undefined) ?? undefined);
  const turn = computed(() => (order.value || over.value ? undefined : turnEndsAt.value));

  /** The message that matters most just now. */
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
    return { label: 'puzzle.confirm', run: () => purchaseAfter(challenge.answer(numberIn(sum.value))) };
  });
  const disabled = computed(() => signedOut.value || !action.value.run);

  async function purchase() {
    if (sku.value) await buy({ sku: sku.value, quantity: quantity.value });
  }

  async function purchaseAfter(passing: Promise<boolean>) {
    refusal.value = undefined;
    if (await passing) await purchase();
  }

  function submit() {
    if (!disabled.value) action.value.run?.();
  }

  return {
    item,
    quantity,
    order,
    startOver,
    place,
    turn,
    sum,
    notice,
    action,
    disabled,
    submit,
    /** Whether the choice of item and quantity is past changing. */
    locked: computed(() => !!open.value || !!doing.value),
    placed: computed(() => !!order.value && !open.value),
    offersSignIn: computed(() => signedOut.value && !!provider.value && !over.value),
    sumPicture: computed(() => (needs.value === 'challenge' && !obstacle.value ? puzzle.value?.picture : undefined)),
    sumWasWrong: computed(() => door.refusal.value === 'challenge_failed'),
    faceAnother: (kind?: 'proof-of-work') => purchaseAfter(challenge.face(kind)),
  };
}
