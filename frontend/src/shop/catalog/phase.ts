import type { Item, Sale } from '../api/schema';

/** In the order in which the list shows them. */
export const PHASES = ['live', 'all_reserved', 'paused', 'not_started', 'sold_out', 'ended'] as const;
export type Phase = (typeof PHASES)[number];

export function phaseOf(sale: Sale, nowMs: number): Phase {
  const some = (availability: Item['availability']) => sale.items.some((item) => item.availability === availability);
  if (nowMs >= Date.parse(sale.endsAt)) return 'ended';
  if (nowMs < Date.parse(sale.startsAt)) return 'not_started';
  if (sale.paused) return 'paused';
  if (some('available')) return 'live';
  return some('all_reserved') ? 'all_reserved' : 'sold_out';
}
