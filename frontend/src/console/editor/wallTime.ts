import { Temporal } from 'temporal-polyfill';

export type Fold = 'earlier' | 'later';

/** What a clock on the wall shows. `fold` says which is meant, if the clock shows it twice. */
export interface WallTime {
  shown: string;
  fold?: Fold;
}

export type Reading =
  | { kind: 'blank' | 'skipped'; instant?: undefined }
  | { kind: 'single'; instant: string }
  | { kind: 'repeated'; instant?: string; offsets: Record<Fold, string> };

export const ownZone = () => Temporal.Now.timeZoneId();

/** The moment that a wall time means in a zone. It is never guessed where the clocks change. */
export function readWallTime({ shown, fold }: WallTime, zone: string): Reading {
  // A browser's field also takes years of five and six digits.
  if (!/^\d{4}-/.test(shown)) return { kind: 'blank' };
  const wall = Temporal.PlainDateTime.from(shown);
  const earlier = wall.toZonedDateTime(zone, { disambiguation: 'earlier' });
  const later = wall.toZonedDateTime(zone, { disambiguation: 'later' });
  if (earlier.equals(later)) return { kind: 'single', instant: earlier.toInstant().toString() };
  if (!earlier.toPlainDateTime().equals(wall)) return { kind: 'skipped' };
  return {
    kind: 'repeated',
    instant: fold && { earlier, later }[fold].toInstant().toString(),
    offsets: { earlier: earlier.offset, later: later.offset },
  };
}

export function wallTimeOf(instant: string, zone: string): WallTime {
  const zoned = Temporal.Instant.from(instant).toZonedDateTimeISO(zone);
  const shown = zoned.toPlainDateTime().toString().replace(/:00$/, '');
  const reading = readWallTime({ shown }, zone);
  if (reading.kind !== 'repeated') return { shown };
  return { shown, fold: reading.offsets.earlier === zoned.offset ? 'earlier' : 'later' };
}
