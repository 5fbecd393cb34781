import { vi } from 'vitest';

export type Reply = (request: Request) => Response | Promise<Response>;

export const json =
  (status: number, body: object, headers: Record<string, string> = {}): Reply =>
  () =>
    Response.json(body, { status, headers });

export const dropped: Reply = () => Promise.reject(new TypeError('Failed to fetch'));

/** For unit tests: answers requests with these replies in turn, repeating the last, and records each with its time. */
export function scriptedShop(...replies: Reply[]) {
  const seen: { request: Request; atMs: number }[] = [];
  vi.stubGlobal('fetch', (request: Request) => {
    const reply = replies[Math.min(seen.length, replies.length - 1)];
    seen.push({ request, atMs: performance.now() });
    return reply?.(request);
  });
  return seen;
}
