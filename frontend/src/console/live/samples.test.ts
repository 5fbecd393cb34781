import { expect, test } from 'vitest';
import type { LiveSale } from '../api/schema';
import { perSecond, withSample } from './samples';

const sample = (second: number, ordered: number, refused: number | null) =>
  ({
    countedAt: new Date(second * 1000).toISOString(),
    funnel: { ordered, awaitingPayment: ordered, paid: 0, refunded: 0, cancelled: 0, expired: 0, rejected: 0 },
    refusals: refused === null ? null : [{ reason: 'sold_out', count: refused }],
  }) as LiveSale;

test('a rate is measured between counts, however often each was polled', () => {
  const samples = [sample(0, 100, 0), sample(0, 100, 0), sample(4, 300, 0)].reduce(withSample, []);
  expect(perSecond(samples, 'placed')).toEqual([null, 50]);
});

test('refusals that could not be counted for a while make a gap and no spike', () => {
  const samples = [sample(0, 0, 900), sample(1, 0, null), sample(2, 0, 910), sample(3, 0, 915)];
  expect(perSecond(samples, 'refused')).toEqual([null, null, null, 5]);
});
