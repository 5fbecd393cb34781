import { defineConfig } from '@playwright/test';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

function chromium() {
  // The headless shell draws the same pages, in less than half the CPU time.
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.FLASHSALE_CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error('No Chromium on PATH: install it, or set FLASHSALE_CHROMIUM to its path.');
  return found;
}

export default defineConfig({
  testDir: 'e2e',
  // The shop's tests have a sale each, and spend most of their time waiting for the page's next poll.
  workers: 3,
  projects: [
    { name: 'shop', testIgnore: '**/e2e/console/**', fullyParallel: true },
    { name: 'console', testDir: 'e2e/console', workers: 1 },
  ],
  forbidOnly: true,
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: process.env.FLASHSALE_SHOP_URL,
    locale: 'en-US',
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: chromium() },
  },
});
