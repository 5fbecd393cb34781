import { locale } from '../../shared/language';

const DAY = { year: 'numeric', month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' } as const;

/** To the minute, in a sale's zone or else the reader's own, which it names. */
export const inZone = (iso: string, timeZone?: string | null) =>
  new Date(iso).toLocaleString(locale.value, { ...DAY, timeZone: timeZone ?? undefined, timeZoneName: 'short' });

/** To the second, in the reader's own zone. */
export const exactly = (iso: string) => new Date(iso).toLocaleString(locale.value, { ...DAY, second: '2-digit' });

export const inUnit = (value: number, unit: string, unitDisplay: 'short' | 'long' = 'short') =>
  value.toLocaleString(locale.value, { style: 'unit', unit, unitDisplay, maximumFractionDigits: 1 });

/** A measured time, in the unit that suits its size. */
export function lasting(ms: number | null | undefined) {
  if (ms === null || ms === undefined) return '–';
  if (ms < 1000) return inUnit(ms, 'millisecond');
  return ms < 120_000 ? inUnit(ms / 1000, 'second') : inUnit(ms / 60_000, 'minute');
}
