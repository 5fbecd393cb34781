import { onScopeDispose } from 'vue';
import type { Challenge } from '../api/schema';

export type Work = NonNullable<Challenge['altcha']>;

/** Does proof of work off the page's thread, one piece at a time. */
export function useSolver() {
  let worker: Worker | undefined;
  onScopeDispose(() => worker?.terminate());

  function prepare() {
    if (!worker) {
      worker = new Worker(new URL('./solve.worker.ts', import.meta.url), { type: 'module' });
      // A download that failed is tried again with the next piece of work.
      worker.addEventListener('error', () => (worker = undefined));
    }
    return worker;
  }

  /** ALTCHA's payload, or nothing if this browser could not do the work. */
  async function solve(work: Work) {
    const solver = prepare();
    const number = await new Promise<number | undefined>((resolve) => {
      solver.onmessage = ({ data }: MessageEvent<number | undefined>) => {
        resolve(data);
      };
      solver.onerror = () => {
        resolve(undefined);
      };
      solver.postMessage(work);
    });
    const { algorithm, challenge, salt, signature } = work;
    return number === undefined ? undefined : btoa(JSON.stringify({ algorithm, challenge, number, salt, signature }));
  }

  return { prepare, solve };
}
