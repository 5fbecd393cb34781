import { computed, ref, watch, type Ref } from 'vue';
import { pause } from '../../shared/pause';
import { api } from '../api/client';
import type { Delay } from '../api/insist';
import type { Pass, Place, Problem } from '../api/schema';
import { useRemembered } from '../identity/remembered';
import { askAsShopper } from '../identity/shopper';
import { useLeaving } from '../leaving';

/** Holds the shopper's place until their turn. It checks in a hidden tab too, or the line would pass them over. */
export function useWaitingRoom(sale: string, pass: Ref<Pass | null>) {
  const leaving = useLeaving();
  const place = useRemembered<Place>('place', () => sale);
  const inLine = computed(() => !!place.value && place.value.state !== 'admitted');
  const checking = ref(false);
  const delay = ref<Delay>();
  const refusal = ref<Problem['code']>();

  /** Returns how long to rest before the next check, if one is needed. */
  async function check() {
    const params = { path: { sale }, header: { 'Place-Ticket': place.value?.ticket } };
    const answer = await askAsShopper((signal) => api.POST('/api/sales/{sale}/place', { params, signal }));
    delay.value = answer.kind === 'unknown' ? answer.cause : undefined;
    if (leaving.aborted) return undefined;
    if (answer.kind === 'unknown') return answer.retryInMs;
    if (answer.kind === 'refused') {
      [refusal.value, place.value] = [answer.problem.code, null];
      return undefined;
    }
    const { pass: given, expiresAt, checkAfterSeconds } = answer.value;
    if (given && expiresAt) pass.value = { pass: given, expiresAt };
    place.value = answer.value;
    return inLine.value ? checkAfterSeconds * 1000 : undefined;
  }

  async function join() {
    if (checking.value) return;
    [checking.value, refusal.value] = [true, undefined];
    for (let restMs = await check(); restMs !== undefined; restMs = await check()) {
      await pause(restMs, leaving);
      // Another tab may have been let in meanwhile.
      if (leaving.aborted || (!inLine.value && !delay.value)) break;
    }
    checking.value = false;
  }

  // A reload, or a click in another tab.
  watch(inLine, (waiting) => waiting && join(), { immediate: true });

  return { place, inLine, joining: computed(() => checking.value && !inLine.value), delay, refusal, join };
}
