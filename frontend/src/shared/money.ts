// ISO 4217's exponents other than 2. Intl's own differ (it gives IQD and IDR none), which would misplace the point.
const EXPONENTS: [exponent: number, currencies: string][] = [
  [0, 'BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF'],
  [3, 'BHD IQD JOD KWD LYD OMR TND'],
  [4, 'CLF UYW'],
];

export function minorDigits(currency: string): number {
  return EXPONENTS.find(([, currencies]) => currencies.includes(currency))?.[0] ?? 2;
}

export function formatMoney(minor: number, currency: string, locale: string): string {
  const digits = minorDigits(currency);
  const format = new Intl.NumberFormat(locale, { style: 'currency', currency, minimumFractionDigits: digits });
  // Intl reads a string as an exact decimal, where a division would round large amounts.
  return format.format(`${minor}E-${digits}` as Intl.StringNumericLiteral);
}
