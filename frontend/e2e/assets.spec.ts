import { expect } from '@playwright/test';
import { button, test } from './browser';
import { createSale } from './stack';

test('the first view takes under 100 KB of gzipped, immutable script, and nothing from other hosts', async ({
  page,
  request,
  baseURL,
}) => {
  const urls: string[] = [];
  page.on('request', (sent) => urls.push(sent.url()));
  const solver = page.waitForEvent('worker');
  const document = await page.goto(`/sales/${await createSale({ admission: 'proof-of-work' })}`);
  urls.push((await solver).url());
  await expect(button(page, 'Buy now')).toBeEnabled();
  expect(document?.headers()['content-security-policy']).toContain("default-src 'self'");
  expect(new Set(urls.map((url) => new URL(url).origin))).toEqual(new Set([baseURL]));

  let bytes = 0;
  for (const script of new Set(urls.filter((url) => url.endsWith('.js')))) {
    const headers = (await request.get(script, { headers: { 'Accept-Encoding': 'gzip' } })).headers();
    expect(headers['content-encoding']).toBe('gzip');
    expect(headers['cache-control']).toContain('immutable');
    bytes += Number(headers['content-length']);
  }
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(100_000);
});
