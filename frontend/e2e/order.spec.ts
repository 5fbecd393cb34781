import { expect, type Page } from '@playwright/test';
import { button, heading, picture, test } from './browser';
import { askBackOffice, createSale, item, reportPayment } from './stack';

async function buyTheOnlyUnit(page: Page, paymentWindow = 'PT10M') {
  await page.goto(`/sales/${await createSale({ paymentWindow, items: [item('42', 1)] })}`);
  await button(page, 'Buy now').click();
}

const backToSale = (page: Page) => page.getByRole('link', { name: 'Back to the sale' }).click();

const orderOn = (page: Page) => page.url().replace(/.*\//, '');

/** The page asks about a settled order only every 15 seconds. */
const expectAfterReload = (page: Page, text: string) =>
  expect(async () => {
    await page.reload();
    await expect(page.getByText(text)).toBeVisible({ timeout: 1500 });
  }).toPass();

test('paying for the last unit sells the sale out', async ({ page }) => {
  await buyTheOnlyUnit(page);
  await button(page, 'Pay €129.00').click();
  await expect(heading(page, 'It’s yours')).toBeVisible();
  await backToSale(page);
  await expect(page.getByRole('status').getByText('Sold out')).toBeVisible();
  await picture(page, 'sold-out');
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

test('an order that is not paid in time expires on the page, and a late payment is due back', async ({ page }) => {
  await buyTheOnlyUnit(page, 'PT1S');
  await expect(heading(page, 'Time ran out')).toBeVisible({ timeout: 90_000 });
  await picture(page, 'expired');

  await reportPayment(orderOn(page), 12900);
  await expectAfterReload(page, 'Refund due');
  await picture(page, 'refund-due');
  await page.getByRole('link', { name: 'My orders' }).click();
  await expect(page.getByRole('listitem')).toContainText('ExpiredRefund due');
  await picture(page, 'my-orders');
});

test('a real sale is paid on the seller’s page, and a refund shows', async ({ page, baseURL }) => {
  const checkoutUrl = `${baseURL ?? ''}/checkout?order={orderId}&amount={amountMinor}`;
  await page.route('**/checkout?*', (route) => route.fulfill({ contentType: 'text/html', body: '<h1>Checkout</h1>' }));
  await page.goto(`/sales/${await createSale({ sandbox: false, checkoutUrl })}`);
  await button(page, 'Buy now').click();
  await expect(heading(page, 'Reserved for you')).toBeVisible();
  await picture(page, 'checkout');
  const order = orderOn(page);

  await page.getByRole('link', { name: 'Pay €129.00' }).click();
  await expect(page).toHaveURL(`/checkout?order=${order}&amount=12900`);
  await reportPayment(order, 12900);
  await page.goBack();
  await expect(heading(page, 'It’s yours')).toBeVisible();

  await askBackOffice(`/orders/${order}/refund`, JSON.stringify({ restock: false }));
  await expectAfterReload(page, 'Order refunded');
  await picture(page, 'refunded');
});
