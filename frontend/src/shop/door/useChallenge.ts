import { ref, shallowRef, type Ref } from 'vue';
import { api, type Answer } from '../api/client';
import { insist, type Delay } from '../api/insist';
import type { Challenge, Pass, Problem, Solution } from '../api/schema';
import { askAsShopper } from '../identity/shopper';
import { useLeaving } from '../leaving';
import { useSolver } from './useSolver';

/** A solution is spent even when its answer is lost on the way, so one refusal proves nothing. */
const MOST_PIECES_OF_WORK = 3;

/** Earns a pass by proof of work or arithmetic. Each action resolves to whether the shopper now has one. */
export function useChallenge(sale: string, pass: Ref<Pass | null>) {
  const path = { sale };
  const leaving = useLeaving();
  const solver = useSolver();
  const doing = ref<'asking' | 'working'>();
  const puzzle = shallowRef<Challenge>();
  const delay = ref<Delay>();
  const refusal = ref<Problem['code'] | 'unsolved'>();

  function settled<T>(answer: Answer<T>) {
    if (answer.kind === 'ok') return answer.value;
    refusal.value = answer.kind === 'refused' ? answer.problem.code : 'unsolved';
    return undefined;
  }

  async function challenge(kind?: 'proof-of-work') {
    const params = { path, query: { kind } };
    const send = () => askAsShopper((signal) => api.POST('/api/sales/{sale}/challenges', { params, signal }));
    return settled(await insist(send, leaving, delay));
  }

  async function redeem(body: Solution) {
    const send = () =>
      askAsShopper((signal) => api.POST('/api/sales/{sale}/passes', { params: { path }, body, signal }));
    const earned = settled(await insist(send, leaving, delay));
    if (earned) pass.value = earned;
    return !!earned;
  }

  const failed = () => refusal.value === 'challenge_failed';

  async function face(kind?: 'proof-of-work') {
    for (let pieces = 0; pieces < MOST_PIECES_OF_WORK; pieces++) {
      const next = await challenge(kind);
      puzzle.value = next?.picture ? next : undefined;
      if (!next?.altcha) return false;
      doing.value = 'working';
      refusal.value = undefined;
      const altcha = await solver.solve(next.altcha);
      if (!altcha) break;
      if (await redeem({ altcha })) return true;
      if (!failed()) return false;
    }
    refusal.value = 'unsolved';
    return false;
  }

  async function answer(sum: number) {
    const right = await redeem({ challenge: puzzle.value?.challenge, answer: sum });
    if (failed()) return face();
    puzzle.value = undefined;
    return right;
  }

  async function alone(action: () => Promise<boolean>) {
    if (doing.value) return false;
    [doing.value, refusal.value] = ['asking', undefined];
    const passed = await action();
    doing.value = undefined;
    return passed && !leaving.aborted;
  }

  return {
    doing,
    /** The picture that awaits an answer. */
    puzzle,
    delay,
    refusal,
    /** Fetches the solver ahead of the rush. */
    prepare: solver.prepare,
    face: (kind?: 'proof-of-work') => alone(() => face(kind)),
    answer: (sum: number) => alone(() => answer(sum)),
  };
}
