import { expect, test } from 'vitest';
import { minorUnitsIn, priceText, spanOf } from './amounts';

test.each([
  ['129', 'EUR', 12900],
  ['19.99', 'EUR', 1999],
  [' 19,9 ', 'EUR', 1990],
  ['１２９。５', 'CNY', 12950],
  ['12900', 'JPY', 12900],
  ['12.900', 'KWD', 12900],
  ['0.05', 'USD', 5],
])('%s %s is %d minor units, and reads back the same', (typed, currency, minor) => {
  expect(minorUnitsIn(typed, currency)).toBe(minor);
  expect(minorUnitsIn(priceText(minor, currency), currency)).toBe(minor);
});

test.each([
  ['1,299', 'EUR'],
  ['1.299', 'EUR'],
  ['1,299', 'KWD'],
  ['129.50', 'JPY'],
  ['-1', 'EUR'],
  ['1e3', 'EUR'],
  ['', 'EUR'],
])('"%s" is no price in %s', (typed, currency) => {
  expect(minorUnitsIn(typed, currency)).toBeUndefined();
});

test.each([
  ['PT10M', 10, 'minute'],
  ['PT1M30S', 90, 'second'],
  ['PT48H', 2, 'day'],
  ['PT1.5S', 1.5, 'second'],
])('%s is %d of the unit %s', (duration, amount, unit) => {
  expect(spanOf(duration)).toEqual({ amount, unit });
});
