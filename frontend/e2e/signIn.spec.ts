import { expect } from '@playwright/test';
import { randomUUID } from 'node:crypto';
import { button, heading, picture, test } from './browser';
import { createSale, setting } from './stack';

test('a shopper signs in at the OpenID provider with PKCE, comes back to the sale, buys and signs out', async ({
  page,
}) => {
  const issuer = setting('FLASHSALE_OIDC_ISSUER');
  const [sale, name] = [await createSale({ allowGuests: false }), randomUUID().slice(0, 8)];
  const document = await page.goto(`/sales/${sale}`);
  expect(document?.headers()['content-security-policy']).toContain(`connect-src 'self' ${issuer};`);
  await expect(button(page, 'Sign in to buy')).toBeEnabled();
  await picture(page, 'sign-in');

  const authorization = page.waitForRequest((sent) => sent.url().includes('code_challenge_method=S256'));
  await button(page, 'Sign in to buy').click();
  await authorization;
  await page.getByLabel('Name').fill(name);
  await button(page, 'Sign in').click();

  await expect(page).toHaveURL(`/sales/${sale}`);
  await button(page, 'Buy now').click();
  await expect(heading(page, 'Reserved for you')).toBeVisible();
  await expect(page.getByText(`Signed in as ${name}`)).toBeVisible();
  await picture(page, 'signed-in');

  await button(page, 'Sign out').click();
  await expect(heading(page, 'Order not found')).toBeVisible();
  await button(page, 'Sign in').click();
  await expect(page.getByLabel('Name'), 'the provider asks again').toBeVisible();
});

test('an answer to a sign-in that this browser did not start signs nobody in', async ({ page }) => {
  await page.goto('/signed-in?code=from-elsewhere&state=unknown');
  await expect(heading(page, 'You are not signed in')).toBeVisible();
  await expect(button(page, 'Sign in')).toBeEnabled();
  await picture(page, 'sign-in-failed');
});
