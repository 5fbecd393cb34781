import createClient from 'openapi-fetch';
import { jittered } from '../../shared/pause';
import type { paths, Problem } from './schema';

export const POLL_MS = 2000;
const TIMEOUT_MS = 15_000;

export const api = createClient<paths>({ fetch: (request) => fetch(request) });

/** `unknown` is no failure: the request may or may not have taken effect, and can be sent again. */
export type Answer<T> =
  | { kind: 'ok'; value: T }
  | { kind: 'refused'; problem: Problem }
  | { kind: 'unknown'; cause: 'busy' | 'unreachable'; retryInMs: number };

export type Call<T> = (signal: AbortSignal) => Promise<{ data?: T; error?: Partial<Problem>; response: Response }>;

/** Sends one request, and sorts whatever comes back into the three answers. */
export async function ask<T>(call: Call<T>, timeoutMs = TIMEOUT_MS): Promise<Answer<T>> {
  try {
    const { data, error, response } = await call(AbortSignal.timeout(timeoutMs));
    if (data !== undefined) return { kind: 'ok', value: data };
    // Only the shop's own problem document is a verdict. A proxy's error page says nothing about the request.
    if (error?.code && response.status < 500 && response.status !== 429) {
      return { kind: 'refused', problem: error as Problem };
    }
    const retryAfterMs = Number(response.headers.get('Retry-After')) * 1000;
    return { kind: 'unknown', cause: 'busy', retryInMs: jittered(retryAfterMs || POLL_MS) };
  } catch {
    return { kind: 'unknown', cause: 'unreachable', retryInMs: jittered(POLL_MS) };
  }
}
