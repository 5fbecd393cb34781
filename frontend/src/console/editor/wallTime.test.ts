import { expect, test } from 'vitest';
import { readWallTime, wallTimeOf } from './wallTime';

test('an ordinary time is one moment in its zone', () => {
  expect(readWallTime({ shown: '2027-02-01T10:00' }, 'Asia/Kolkata').instant).toBe('2027-02-01T04:30:00Z');
});

test.each([
  ['2027-03-28T02:30', 'Europe/Berlin'],
  ['2027-10-03T02:15', 'Australia/Lord_Howe'],
  ['2027-09-05T00:00', 'America/Santiago'],
])('%s is skipped in %s', (shown, zone) => {
  expect(readWallTime({ shown, fold: 'earlier' }, zone)).toEqual({ kind: 'skipped' });
});

test('a repeated time is no moment until one of the two is chosen', () => {
  const shown = '2027-10-31T02:30';
  expect(readWallTime({ shown }, 'Europe/Berlin')).toEqual({
    kind: 'repeated',
    offsets: { earlier: '+02:00', later: '+01:00' },
  });
  expect(readWallTime({ shown, fold: 'later' }, 'Europe/Berlin').instant).toBe('2027-10-31T01:30:00Z');
});

test.each(['2027-10-31T00:30:00Z', '2027-10-31T01:30:00Z', '2027-02-01T09:00:07.25Z', '2027-02-01T09:00:00Z'])(
  'editing a sale leaves %s as it is',
  (instant) => {
    expect(readWallTime(wallTimeOf(instant, 'Europe/Berlin'), 'Europe/Berlin').instant).toBe(instant);
  },
);
