import { Temporal } from 'temporal-polyfill';
import { minorDigits } from '../../shared/money';

/** A Chinese keyboard types full-width digits. */
const plain = (typed: string) => typed.normalize('NFKC').replace('。', '.').trim();

export function wholeNumberIn(typed: string): number | undefined {
  return /^\d{1,15}$/.test(plain(typed)) ? Number(plain(typed)) : undefined;
}

/** Takes a point or a comma before the decimals, but never what could be a separator of thousands. */
export function minorUnitsIn(typed: string, currency: string): number | undefined {
  const digits = minorDigits(currency);
  const [, whole, mark, decimals = ''] = /^(\d{1,12})(?:([.,])(\d+))?$/.exec(plain(typed)) ?? [];
  if (!whole || decimals.length > digits || (mark === ',' && decimals.length === 3)) return undefined;
  return Number(whole + decimals.padEnd(digits, '0'));
}

export function priceText(minor: number, currency: string): string {
  const digits = minorDigits(currency);
  const text = String(minor).padStart(digits + 1, '0');
  return digits ? `${text.slice(0, -digits)}.${text.slice(-digits)}` : text;
}

export const UNIT_SECONDS = { day: 86_400, hour: 3600, minute: 60, second: 1 };
export type Unit = keyof typeof UNIT_SECONDS;

/** An ISO 8601 duration in the largest unit that divides it. */
export function spanOf(duration: string): { amount: number; unit: Unit } {
  const seconds = Temporal.Duration.from(duration).total('second');
  const unit = (Object.keys(UNIT_SECONDS) as Unit[]).find((each) => seconds % UNIT_SECONDS[each] === 0) ?? 'second';
  return { amount: seconds / UNIT_SECONDS[unit], unit };
}
