import { expect, test } from 'vitest';
import { formatMoney } from './money';

test.each([
  [12900, 'EUR', '€129.00'],
  [12900, 'JPY', '¥12,900'],
  [12900, 'KWD', 'KWD\u00a012.900'],
  [12900, 'IQD', 'IQD\u00a012.900'],
  [12950, 'IDR', 'IDR\u00a0129.50'],
  [0, 'USD', '$0.00'],
  [Number.MAX_SAFE_INTEGER, 'USD', '$90,071,992,547,409.91'],
])('%d minor units of %s read %s', (minor, currency, text) => {
  expect(formatMoney(minor, currency, 'en')).toBe(text);
});
