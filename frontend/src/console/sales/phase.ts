import type { SaleSummary } from '../api/schema';

export const PHASE_TONES = { live: 'hot', paused: 'warning', scheduled: 'good', ended: 'neutral' };
export type Timing = Pick<SaleSummary, 'startsAt' | 'endsAt' | 'paused'>;

export function phaseOf(sale: Timing, nowMs: number): keyof typeof PHASE_TONES {
  if (nowMs >= Date.parse(sale.endsAt)) return 'ended';
  if (sale.paused) return 'paused';
  return nowMs < Date.parse(sale.startsAt) ? 'scheduled' : 'live';
}
