import { expect } from '@playwright/test';
import { randomUUID } from 'node:crypto';
import { button, expectAccessible, heading, test } from './browser';
import { createSale, item, ordersOf, tokenOf } from './stack';

const PURCHASES = '**/api/sales/*/orders';

test('a guest finds a sale, buys two of an item, and the stock goes down', async ({ page }) => {
  const title = `Drop ${randomUUID()}`;
  await createSale({ title, limitPerShopper: 2, items: [item('42', 5), item('43', 7, 13900)] });

  await page.goto('/');
  await page.getByRole('link', { name: title }).click();
  await page.getByRole('radio', { name: 'size 43' }).check();
  await button(page, 'One more').click();
  await expect(page.getByText('7 of 7 left')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Buy now').click();

  await expect(heading(page, 'Reserved for you')).toBeVisible();
  await expect(page.getByText('Runner, size 43')).toBeVisible();
  await expect(button(page, 'Pay €278.00')).toBeVisible();
  await expectAccessible(page);

  await page.goBack();
  await page.getByRole('radio', { name: 'size 43' }).check();
  await expect(page.getByText('5 of 7 left')).toBeVisible();
  await page.getByRole('link', { name: 'My orders' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: title })).toContainText('Awaiting payment');
});

test('a lost answer, a reload and a second tab end in one order', async ({ page, context }) => {
  const sale = await createSale({ limitPerShopper: 5, allowGuests: false });
  const token = await tokenOf(randomUUID());
  await page.goto(`/sales/${sale}#token=${token}`);
  await expect(page).toHaveURL(`/sales/${sale}`);
  const otherTab = await context.newPage();
  await otherTab.goto(`/sales/${sale}`);
  await expect(button(otherTab, 'Buy now')).toBeEnabled();

  await page.route(PURCHASES, async (route) => {
    await route.fetch();
    await route.abort();
  });
  await button(page, 'Buy now').click();
  await expect(page.getByText('The connection dropped')).toBeVisible();
  await expect(button(page, 'Placing your order')).toBeDisabled();

  await button(otherTab, 'Send again').click();
  await expect(heading(otherTab, 'Reserved for you')).toBeVisible();
  await page.reload();
  await page.getByRole('link', { name: 'View your order' }).click();

  await expect(page).toHaveURL(otherTab.url());
  expect(await ordersOf(token)).toHaveLength(1);
});

test('a purchase made offline goes through when the network is back', async ({ page, context }) => {
  await page.goto(`/sales/${await createSale()}`);
  await expect(button(page, 'Buy now')).toBeEnabled();
  await context.setOffline(true);
  await button(page, 'Buy now').press('Enter');
  await expect(page.getByText('You are offline')).toBeVisible();
  await context.setOffline(false);
  await expect(heading(page, 'Reserved for you')).toBeVisible();
});

test('a shopper who wants more than the limit is told so', async ({ page }) => {
  await page.goto(`/sales/${await createSale()}`);
  await button(page, 'Buy now').click();
  await expect(heading(page, 'Reserved for you')).toBeVisible();
  await page.goBack();
  await button(page, 'Start another order').click();
  await button(page, 'Buy now').click();
  await expect(page.getByText('Limit reached')).toBeVisible();
});
