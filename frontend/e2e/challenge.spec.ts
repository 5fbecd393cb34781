import { expect, type Page } from '@playwright/test';
import type { Challenge } from '../src/shop/api/schema';
import { button, expectAccessible, heading, picture, test } from './browser';
import { createSale, sumOf } from './stack';

async function pay(page: Page) {
  await button(page, 'Pay €129.00').click();
  await expect(heading(page, 'It’s yours')).toBeVisible();
}

/** Presses the button, and returns the answer to the sum that this brings up. */
async function readSumAfter(page: Page, name: string) {
  const shown = page.waitForResponse((answer) => answer.url().includes('/challenges') && answer.ok());
  await button(page, name).click();
  const { challenge = '', picture: source = '' } = (await (await shown).json()) as Challenge;
  await expect(page.getByRole('img', { name: 'A sum' })).toHaveAttribute('src', source);
  return sumOf(challenge);
}

test('proof of work takes one click, even when the first pass is lost on its way', async ({ page }) => {
  await page.goto(`/sales/${await createSale({ admission: 'proof-of-work' })}`);
  await page.route(
    '**/passes',
    async (route) => {
      await route.fetch();
      await route.abort();
    },
    { times: 1 },
  );
  await button(page, 'Buy now').click();
  await expect(button(page, 'Checking your browser')).toBeDisabled();
  await picture(page, 'proof-of-work');
  await pay(page);
});

test('a wrong answer brings a new sum, and the right one buys', async ({ page }) => {
  await page.goto(`/sales/${await createSale({ admission: 'arithmetic' })}`);
  const first = await readSumAfter(page, 'Buy now');
  await expect(page.getByRole('textbox')).toBeFocused();
  await page.keyboard.type(String(first + 1));
  await picture(page, 'arithmetic');

  const second = await readSumAfter(page, 'Answer and buy');
  await expect(page.getByText('That was not it')).toBeVisible();
  await expectAccessible(page);
  await picture(page, 'arithmetic-wrong');
  await page.keyboard.type(`${second}\n`);
  await pay(page);
});

test('a shopper who cannot read the sum gets through without it', async ({ page }) => {
  await page.goto(`/sales/${await createSale({ admission: 'arithmetic' })}`);
  await button(page, 'Buy now').click();
  await button(page, 'I can’t read the picture').press('Enter');
  await expect(heading(page, 'Reserved for you')).toBeVisible();
});
