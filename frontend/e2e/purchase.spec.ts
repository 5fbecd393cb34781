import { expect, type Locator } from '@playwright/test';
import { randomUUID } from 'node:crypto';
import { button, expectAccessible, heading, picture, test } from './browser';
import { createSale, item, ordersOf, tokenOf } from './stack';

const PURCHASES = '**/api/sales/*/orders';

test('a guest finds a sale, buys two of an item, and the stock goes down', async ({ page }) => {
  const title = `Drop ${randomUUID()}`;
  await createSale({ title, limitPerShopper: 2, items: [item('42', 5), item('43', 7, 13900)] });

  await page.goto('/');
  await expect(page.getByRole('link', { name: title })).toBeVisible();
  await picture(page, 'sales');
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
  await picture(page, 'offline');
  await context.setOffline(false);
  await expect(heading(page, 'Reserved for you')).toBeVisible();
});

/** Presses Tab until the element has the focus. */
async function tabTo(target: Locator) {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < 15 && !(await target.evaluate((it) => it.matches(':focus'))); presses++) {
    await target.page().keyboard.press('Tab');
  }
  await expect(target).toBeFocused();
}

test('the keyboard alone picks from many items, buys and pays', async ({ page }) => {
  const items = Array.from({ length: 13 }, (_, index) => item(String(35 + index), 5));
  await page.goto(`/sales/${await createSale({ admission: 'proof-of-work', limitPerShopper: 2, items })}`);
  await tabTo(page.getByRole('combobox', { name: 'Item' }));
  await page.keyboard.press('End');
  await tabTo(page.getByRole('spinbutton'));
  await page.keyboard.press('ArrowUp');
  await tabTo(button(page, 'Buy now'));
  await picture(page, 'many-items');
  await page.keyboard.press('Enter');

  await expect(page.getByRole('status').filter({ hasText: 'Reserved for you' })).toBeVisible();
  await expect(page.getByText('Runner, size 47')).toBeVisible();
  await tabTo(button(page, 'Pay €258.00'));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status').filter({ hasText: 'It’s yours' })).toBeVisible();
  await picture(page, 'paid');
});

test('a shopper who wants more than the limit is told so', async ({ page }) => {
  await page.goto(`/sales/${await createSale()}`);
  await button(page, 'Buy now').click();
  await expect(heading(page, 'Reserved for you')).toBeVisible();
  await page.goBack();
  await button(page, 'Start another order').click();
  await button(page, 'Buy now').click();
  await expect(page.getByText('Limit reached')).toBeVisible();
  await picture(page, 'limit-reached');
});
