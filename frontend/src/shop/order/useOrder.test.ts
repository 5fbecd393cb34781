import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { effectScope, type EffectScope } from 'vue';
import { dropped, json, scriptedShop, type Reply } from '../api/scriptedShop';
import { useOrder } from './useOrder';

const queued = json(200, { status: 'queued', version: 0 });
const reserved = json(200, { status: 'awaiting_payment', version: 1 });
const paid = json(200, { status: 'paid', version: 2 });
const held =
  (ms: number, reply: Reply): Reply =>
  async (request) => {
    await new Promise((resolve) => setTimeout(resolve, ms));
    return reply(request);
  };
const waitsOf = (seen: { request: Request }[]) =>
  seen.map(({ request }) => new URL(request.url).searchParams.get('wait'));

let page: EffectScope;
const follow = () => page.run(() => useOrder('o1'));

beforeEach(() => {
  vi.useFakeTimers();
  page = effectScope();
});

afterEach(() => {
  page.stop();
  vi.useRealTimers();
});

test('a queued order is awaited with one held request after another', async () => {
  const seen = scriptedShop(queued, held(25_000, queued), held(100, reserved));
  const following = follow();
  await vi.advanceTimersByTimeAsync(25_200);
  expect(waitsOf(seen)).toEqual([null, '25', '25']);
  expect(following?.order.value?.status).toBe('awaiting_payment');
});

test('when a held request fails, plain polling takes over every two to three seconds', async () => {
  const seen = scriptedShop(queued, dropped, queued);
  follow();
  await vi.advanceTimersByTimeAsync(10_000);
  expect(waitsOf(seen).slice(0, 4)).toEqual([null, '25', null, null]);
  const gapMs = (seen[3]?.atMs ?? 0) - (seen[2]?.atMs ?? 0);
  expect(gapMs).toBeGreaterThanOrEqual(2000);
  expect(gapMs).toBeLessThanOrEqual(3000);
});

test('a server that does not hold requests is not hammered', async () => {
  const seen = scriptedShop(queued);
  follow();
  await vi.advanceTimersByTimeAsync(1999);
  expect(seen).toHaveLength(2);
});

test('a status never moves backwards, and survives an outage', async () => {
  const seen = scriptedShop(paid, reserved, json(503, { code: 'busy' }));
  const following = follow();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(seen.length).toBeGreaterThan(2);
  expect(following?.order.value?.status).toBe('paid');
  expect(following?.trouble.value).toBe('trouble.busy');
});

test('leaving the page ends the polling', async () => {
  const seen = scriptedShop(reserved);
  follow();
  page.stop();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(seen).toHaveLength(1);
});
