import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';

const DEVICES = { phone: { width: 375, height: 812 }, desktop: { width: 1200, height: 800 } };

/** Every test also fails on a script error or a breach of the content security policy. */
export const test = base.extend({
  context: async ({ context }, use) => {
    const errors: string[] = [];
    context.on('weberror', (error) => errors.push(error.error().message));
    context.on('console', (message) => {
      // Chromium itself logs each refused or dropped request, which some tests bring about.
      if (message.type() === 'error' && !message.text().startsWith('Failed to load resource'))
        errors.push(message.text());
    });
    await use(context);
    expect(errors).toEqual([]);
  },
});

export const button = (page: Page, name: string) => page.getByRole('button', { name });

export const heading = (page: Page, name: string) => page.getByRole('heading', { name });

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
}

/** Saves the page at phone and desktop size, for a person to look at, if FLASHSALE_SCREENSHOTS names a folder. */
export async function picture(page: Page, name: string) {
  const folder = process.env.FLASHSALE_SCREENSHOTS;
  const before = page.viewportSize();
  if (!folder || !before) return;
  for (const [device, size] of Object.entries(DEVICES)) {
    await page.setViewportSize(size);
    await page.screenshot({ path: `${folder}/${device}/${name}.png`, animations: 'disabled' });
  }
  await page.setViewportSize(before);
}
