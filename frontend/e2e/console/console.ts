import { expect, type Locator, type Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { call, setting, tokenOf } from '../stack';

export const consoleUrl = (path: string) => setting('FLASHSALE_ADMIN_URL') + path;

export async function openAs(role: 'ADMIN' | 'ANALYST', page: Page, path: string) {
  await page.goto(consoleUrl(`${path}#token=${encodeURIComponent(setting(`FLASHSALE_${role}_TOKEN`))}`));
}

export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });

export const press = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true }).click();

export const follow = (within: Page | Locator, name: string) => within.getByRole('link', { name, exact: true }).click();

export const goTo = (page: Page, name: string) => follow(page.getByRole('navigation', { name: 'Menu' }), name);

export const row = (page: Page, text: string) => page.getByRole('row').filter({ hasText: text });

/** The large figure on the tile with this name. */
export const figure = (page: Page, name: string) => page.locator(`dt:text-is("${name}") + dd b`);

export async function downloadBy(page: Page, button: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFile(await download.path(), 'utf8');
}

export async function backOffice(path: string, method = 'GET'): Promise<unknown> {
  return (await call(consoleUrl(`/api/admin${path}`), setting('FLASHSALE_ADMIN_TOKEN'), { method })).json();
}

/** Buys one unit, and returns the order's id once MySQL has it. */
export async function buy(sale: string, sku: string, shopper: string) {
  const request = {
    method: 'POST',
    headers: { 'Idempotency-Key': 'only' },
    body: JSON.stringify({ sku, quantity: 1 }),
  };
  let id = '';
  await expect(async () => {
    const answer = await call(
      `${setting('FLASHSALE_SHOP_URL')}/api/sales/${sale}/orders`,
      await tokenOf(shopper),
      request,
    );
    ({ id } = (await answer.json()) as { id: string });
    await backOffice(`/orders/${id}`);
  }).toPass({ intervals: [100] });
  return id;
}
