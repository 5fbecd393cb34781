import type { LiveSale } from '../api/schema';

const KEPT = 300;

/** The funnel as the report counts it, where each stage includes the later ones. */
export function funnelOf({ funnel, refusals }: LiveSale) {
  const refused = (refusals ?? []).reduce((sum, { count }) => sum + count, 0);
  return {
    ...funnel,
    refused,
    attempts: funnel.ordered + refused,
    placed: funnel.ordered,
    confirmed: funnel.ordered - funnel.rejected,
    paid: funnel.paid + funnel.refunded,
  };
}

/** A large sale is counted less often than it is polled, and a count that was seen before is no new point. */
export function withSample(samples: LiveSale[], latest: LiveSale): LiveSale[] {
  const last = samples.at(-1);
  if (last && Date.parse(latest.countedAt) <= Date.parse(last.countedAt)) return samples;
  return [...samples.slice(1 - KEPT), latest];
}

/** How fast a total grew up to each sample. It is unknown for the first, and next to a missing count of refusals. */
export function perSecond(samples: LiveSale[], total: 'placed' | 'paid' | 'refused'): (number | null)[] {
  return samples.map((sample, index) => {
    const before = samples[index - 1];
    if (!before || (total === 'refused' && !(before.refusals && sample.refusals))) return null;
    const seconds = (Date.parse(sample.countedAt) - Date.parse(before.countedAt)) / 1000;
    return Math.max(0, funnelOf(sample)[total] - funnelOf(before)[total]) / seconds;
  });
}
