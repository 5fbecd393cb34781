import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { dropped, json, scriptedShop } from '../api/scriptedShop';
import { keepServerTime, serverNow } from './serverClock';

const time = (now: string) => json(200, { now });

beforeEach(() => vi.useFakeTimers({ now: Date.parse('2027-02-01T10:10:00Z') }));
afterEach(() => vi.useRealTimers());

test('the time is the server’s, though the device is ten minutes fast', async () => {
  scriptedShop(time('2027-02-01T10:00:00Z'));
  keepServerTime();
  await vi.advanceTimersByTimeAsync(5000);
  expect(serverNow.value).toBe(Date.parse('2027-02-01T10:00:05Z'));
});

test('after the device slept, the server is asked again until it answers', async () => {
  scriptedShop(time('2027-02-01T10:00:00Z'), dropped, time('2027-02-01T11:00:00Z'));
  keepServerTime();
  await vi.advanceTimersByTimeAsync(1000);
  vi.setSystemTime('2027-02-01T11:10:00Z');
  await vi.advanceTimersByTimeAsync(4000);
  expect(new Date(serverNow.value ?? 0).toISOString()).toMatch('2027-02-01T11:00:0');
});
