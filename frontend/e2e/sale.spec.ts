import { expect } from '@playwright/test';
import { button, expectAccessible, heading, test } from './browser';
import { buyAsRival, createSale, inSeconds, item } from './stack';

test('a browser ten minutes fast still counts down to the real start', async ({ page }) => {
  await page.clock.install({ time: inSeconds(600) });
  await page.goto(`/sales/${await createSale({ startsAt: inSeconds(290) })}`);
  await expect(page.getByRole('timer')).toHaveText(/00\s*hours\s*0[34]\s*minutes/);
  await expect(button(page, 'Not started')).toBeDisabled();
  await expectAccessible(page);
});

test('the button opens by itself at the start, and its first click is not early', async ({ page }) => {
  await page.goto(`/sales/${await createSale({ startsAt: inSeconds(5) })}`);
  await button(page, 'Buy now').click();
  await expect(heading(page, 'Reserved for you')).toBeVisible();
});

test('when a rival reserves the last unit, the page says that it may come back', async ({ page }) => {
  const sale = await createSale({ items: [item('42', 1)] });
  await page.goto(`/sales/${sale}`);
  await expect(button(page, 'Buy now')).toBeEnabled();
  await buyAsRival(sale, '42');
  await expect(page.getByText('All reserved, for now')).toBeVisible();
  await expect(button(page, 'All reserved')).toBeDisabled();
});

test('a sale without guests asks the shopper to sign in', async ({ page }) => {
  await page.goto(`/sales/${await createSale({ allowGuests: false })}`);
  await expect(page.getByText('Sign in to buy')).toBeVisible();
  await expect(button(page, 'Buy now')).toBeDisabled();
});

test('a title that holds HTML is shown as text', async ({ page }) => {
  const title = '<i>Rare</i> {name} @:loading';
  await page.goto(`/sales/${await createSale({ title })}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
});

test('an unknown sale is not called sold out', async ({ page }) => {
  await page.goto('/sales/no-such-sale');
  await expect(heading(page, 'No such sale')).toBeVisible();
});

test.describe('on a Chinese phone', () => {
  test.use({ locale: 'zh-CN', viewport: { width: 360, height: 740 } });

  test('the shop speaks Chinese, and remembers a change to English', async ({ page }) => {
    await page.goto(`/sales/${await createSale({ currency: 'JPY' })}`);
    await expect(button(page, '立即抢购')).toBeEnabled();
    await expect(page.getByText('JP¥12,900')).toBeVisible();
    await button(page, 'English').click();
    await page.reload();
    await expect(button(page, 'Buy now')).toBeEnabled();
  });
});
