import { expect, type Page } from '@playwright/test';
import { button, heading, test } from './browser';
import { createSale, item } from './stack';

async function buyTheOnlyUnit(page: Page, paymentWindow = 'PT10M') {
  await page.goto(`/sales/${await createSale({ paymentWindow, items: [item('42', 1)] })}`);
  await button(page, 'Buy now').click();
}

const backToSale = (page: Page) => page.getByRole('link', { name: 'Back to the sale' }).click();

test('paying for the last unit sells the sale out', async ({ page }) => {
  await buyTheOnlyUnit(page);
  await button(page, 'Pay €129.00').click();
  await expect(heading(page, 'It’s yours')).toBeVisible();
  await backToSale(page);
  await expect(page.getByText('Sold out')).toBeVisible();
});

test('a cancelled unit can be bought again', async ({ page }) => {
  await buyTheOnlyUnit(page);
  await button(page, 'Cancel order').click();
  await button(page, 'Yes, cancel').click();
  await expect(heading(page, 'Order cancelled')).toBeVisible();
  await backToSale(page);
  await button(page, 'Buy now').click();
  await expect(heading(page, 'Reserved for you')).toBeVisible();
});

test('an order that is not paid in time expires on the page', async ({ page }) => {
  await buyTheOnlyUnit(page, 'PT1S');
  await expect(heading(page, 'Time ran out')).toBeVisible({ timeout: 90_000 });
});
