import { computed, watch, watchEffect } from 'vue';
import type { Pass, Sale } from '../api/schema';
import type { Phase } from '../catalog/phase';
import { serverNow } from '../clock/serverClock';
import { useRemembered } from '../identity/remembered';
import { useChallenge } from './useChallenge';
import { useWaitingRoom } from './useWaitingRoom';

/** What stands between the shopper and a purchase, by the sale's admission. */
export function useDoor(props: { sale: Sale; phase: Phase }) {
  const { id } = props.sale;
  // A pass that has run out is kept: the retry of a purchase that it let in still needs it.
  const pass = useRemembered<Pass>('pass', () => id);
  const challenge = useChallenge(id, pass);
  const room = useWaitingRoom(id, pass);

  const passed = computed(() => !!pass.value && Date.parse(pass.value.expiresAt) > (serverNow.value ?? 0));
  const hasRoom = computed(() => props.sale.admission === 'waiting-room');
  const needs = computed(() => {
    if (passed.value || props.sale.admission === 'open') return undefined;
    return hasRoom.value ? 'place' : 'challenge';
  });

  watchEffect(() => {
    if (props.sale.admission === 'proof-of-work') challenge.prepare();
  });
  // A turn that ran out while there was nothing to buy is no fault of the shopper's.
  watch(passed, (still) => {
    if (!still && hasRoom.value && props.phase === 'all_reserved') void room.join();
  });

  return {
    pass,
    needs,
    challenge,
    room,
    /** When the shopper's turn in the waiting room ends, while it lasts. */
    turnEndsAt: computed(() => (hasRoom.value && passed.value ? pass.value?.expiresAt : undefined)),
    missedTurn: computed(() => needs.value === 'place' && room.place.value?.state === 'admitted'),
    delay: computed(() => challenge.delay.value ?? room.delay.value),
    refusal: computed(() => challenge.refusal.value ?? room.refusal.value),
    forgetRefusal: () => (challenge.refusal.value = room.refusal.value = undefined),
  };
}
