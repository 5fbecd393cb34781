import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { effectScope, type EffectScope } from 'vue';
import { MAX_SENDS } from '../api/insist';
import { dropped, json, scriptedShop } from '../api/scriptedShop';
import { guestToken } from '../identity/shopper';
import { RESUME_MS, usePurchase } from './usePurchase';

const shoe = { sku: 'eu-42', quantity: 1 };
const accepted = json(202, { id: 'o1', status: 'queued' });
const keysOf = (seen: { request: Request }[]) => seen.map(({ request }) => request.headers.get('Idempotency-Key'));
let pages: EffectScope[] = [];

function openPage() {
  const page = effectScope();
  pages.push(page);
  const placed = vi.fn();
  const purchase = page.run(() => usePurchase('drop', { placed, refused: vi.fn() }));
  if (!purchase) throw new Error('The scope is stopped');
  return { ...purchase, placed, page };
}

beforeEach(() => {
  vi.useFakeTimers();
  localStorage.clear();
  guestToken.value = 'token';
});

afterEach(() => {
  for (const page of pages) page.stop();
  pages = [];
  vi.useRealTimers();
});

test('the key is in storage by the time the request leaves', async () => {
  let stored = '';
  const seen = scriptedShop((request) => {
    stored = localStorage.getItem('flashsale.attempt drop ') ?? '';
    return accepted(request);
  });
  await openPage().buy(shoe);
  expect(JSON.parse(stored)).toMatchObject({ key: keysOf(seen)[0] });
});

test('a second click while the first is on its way sends nothing', async () => {
  const seen = scriptedShop(accepted);
  const { buy } = openPage();
  await Promise.all([buy(shoe), buy(shoe)]);
  expect(seen).toHaveLength(1);
});

test('a dropped connection, a proxy error and an unknown outcome are all retried with one key', async () => {
  const seen = scriptedShop(
    dropped,
    () => new Response('<h1>Timeout</h1>', { status: 408 }),
    json(503, { code: 'outcome_unknown' }),
    accepted,
  );
  const { buy, placed } = openPage();
  void buy(shoe);
  await vi.runAllTimersAsync();
  expect(seen).toHaveLength(4);
  expect(new Set(keysOf(seen)).size).toBe(1);
  expect(placed).toHaveBeenCalledExactlyOnceWith('o1');
});

test('a retry waits for Retry-After', async () => {
  const seen = scriptedShop(json(429, { code: 'rate_limited' }, { 'Retry-After': '10' }), accepted);
  void openPage().buy(shoe);
  await vi.advanceTimersByTimeAsync(9999);
  expect(seen).toHaveLength(1);
  await vi.advanceTimersByTimeAsync(5001);
  expect(seen).toHaveLength(2);
});

test('retries end, and leave the purchase open rather than failed', async () => {
  const seen = scriptedShop(dropped);
  const { buy, open, refusal, sending } = openPage();
  void buy(shoe);
  await vi.runAllTimersAsync();
  expect(seen).toHaveLength(MAX_SENDS);
  expect([open.value, refusal.value, sending.value]).toEqual([shoe, undefined, false]);
});

test.each([
  ['carries on by itself soon after', 0, 1],
  ['does not buy by itself much later', RESUME_MS, 0],
])('a reload in mid-purchase %s', async (_, laterMs, orders) => {
  const seen = scriptedShop(dropped, accepted);
  const before = openPage();
  void before.buy(shoe);
  await vi.advanceTimersByTimeAsync(0);
  before.page.stop();
  await vi.advanceTimersByTimeAsync(laterMs);

  const after = openPage();
  await vi.runAllTimersAsync();
  expect(after.placed).toHaveBeenCalledTimes(orders);
  expect(new Set(keysOf(seen)).size).toBe(1);
});

test('a second tab joins the first order, until the shopper starts over', async () => {
  const seen = scriptedShop(accepted);
  const [first, second] = [openPage(), openPage()];
  await vi.advanceTimersByTimeAsync(0);
  await first.buy(shoe);
  await second.buy({ sku: 'eu-43', quantity: 2 });
  second.startOver();
  await second.buy(shoe);

  const [original, joined, another] = keysOf(seen);
  expect(joined).toBe(original);
  expect(await seen[1]?.request.json()).toEqual(shoe);
  expect(another).not.toBe(original);
});

test('after a refusal the same wish keeps its key, and another gets a new one', async () => {
  const seen = scriptedShop(json(409, { code: 'sold_out', mayReturn: true }));
  const { buy, refusal } = openPage();
  await buy(shoe);
  expect(refusal.value).toBe('all_reserved');
  await buy(shoe);
  await buy({ ...shoe, quantity: 2 });

  const [original, same, other] = keysOf(seen);
  expect(same).toBe(original);
  expect(other).not.toBe(original);
});

test('a newcomer becomes a guest on the way', async () => {
  guestToken.value = null;
  const seen = scriptedShop(json(200, { token: 'guest-token' }), accepted);
  await openPage().buy(shoe);
  expect(seen[1]?.request.headers.get('Authorization')).toBe('Bearer guest-token');
});

const unauthenticated = json(401, { code: 'unauthenticated' });

test('a guest whose token has lapsed buys as a new guest', async () => {
  const seen = scriptedShop(unauthenticated, unauthenticated, json(200, { token: 'fresh' }), accepted);
  const { buy, placed } = openPage();
  await buy(shoe);
  expect(seen[3]?.request.headers.get('Authorization')).toBe('Bearer fresh');
  expect(placed).toHaveBeenCalledOnce();
});

test('a guest turned away from one sale keeps the token of their other orders', async () => {
  scriptedShop(unauthenticated, json(200, []));
  const { buy, refusal } = openPage();
  await buy(shoe);
  expect([refusal.value, guestToken.value]).toEqual(['unauthenticated', 'token']);
});
