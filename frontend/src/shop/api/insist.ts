import type { Ref } from 'vue';
import { pause } from '../../shared/pause';
import type { Answer } from './client';

export const MAX_SENDS = 30;

/** Why an answer is slow in coming. */
export type Delay = 'busy' | 'unreachable';

/** Sends until there is a verdict. The answer stays `unknown` after too many sends, or once the signal aborts. */
export async function insist<T>(send: () => Promise<Answer<T>>, signal: AbortSignal, delay?: Ref<Delay | undefined>) {
  let answer = await send();
  for (let sends = 1; answer.kind === 'unknown' && sends < MAX_SENDS; sends++) {
    if (delay) delay.value = answer.cause;
    await pause(answer.retryInMs, signal);
    if (signal.aborted) break;
    answer = await send();
  }
  if (delay) delay.value = undefined;
  return answer;
}
