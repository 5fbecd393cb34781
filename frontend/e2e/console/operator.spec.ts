import { expect } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import type { Partitions } from '../../src/console/api/schema';
import { expectAccessible, test } from '../browser';
import { createSale, item, reportPayment, setting } from '../stack';
import { backOffice, buy, field, figure, goTo, openAs, press } from './console';

const partitionCounts = async () =>
  ((await backOffice('/partitions')) as Partitions).topics.map((topic) => topic.partitions.length);

test('an operator watches a sale, adds a partition after confirming it, and audits the sale', async ({ page }) => {
  const sale = await createSale({ items: [item('42', 3)] });
  await openAs('ADMIN', page, `/live?sale=${sale}`);
  await expect(figure(page, 'Available')).toHaveText('3');
  await reportPayment(await buy(sale, '42', 'ada'), 12900);
  await expect(figure(page, 'Paid')).toHaveText('1');
  await expect(page.getByRole('img', { name: 'Available peaks at 3.' }).locator('canvas')).toBeVisible();
  await expect(page.getByText('Partition 0')).toBeVisible();
  await expectAccessible(page);

  const before = await partitionCounts();
  const wanted = Math.max(...before) + 1;
  await goTo(page, 'Partitions');
  await press(page, 'Add partitions');
  await field(page, 'Partitions afterwards').fill(String(wanted));
  await press(page, `Grow to ${wanted}`);
  await expect(field(page, 'I understand')).toBeFocused();
  expect(await partitionCounts()).toEqual(before);
  await page.keyboard.press('Space');
  await press(page, `Grow to ${wanted}`);
  await expect(figure(page, 'Partitions')).toHaveText(String(wanted));
  await expect.poll(partitionCounts).toEqual([wanted, wanted]);
  await expectAccessible(page);

  await buy(sale, '42', 'bo');
  await goTo(page, 'Audit');
  await field(page, 'Sale').selectOption(sale);
  await press(page, 'Run audit');
  await expect(figure(page, 'Orders compared')).toHaveText('2');
  await expect(figure(page, 'Disagreements')).toHaveText('0');

  await goTo(page, 'Health');
  await expect(page.getByText('Every part is up')).toBeVisible();
  await expectAccessible(page);
});

test('a record that cannot be read is shown as text, is not redriven as it is, and can be dismissed', async ({
  page,
}) => {
  const garbage = `<script>${randomUUID()}</script>`;
  execFileSync('kcat', ['-P', '-b', setting('FLASHSALE_KAFKA'), '-t', 'flashsale.orders'], { input: garbage });
  await openAs('ADMIN', page, '/dead-letters');
  const letter = page.getByRole('article').filter({ hasText: garbage });
  const dialog = page.getByRole('dialog');
  await expect(letter).toContainText('Parked');
  await expectAccessible(page);

  await press(letter, 'Redrive');
  await press(dialog, 'Redrive');
  await expect(dialog.getByRole('alert')).toContainText('It would only be parked again');
  await page.keyboard.press('Escape');
  await press(letter, 'Dismiss');
  await press(dialog, 'Dismiss');
  await expect(letter).toContainText('Dismissed');
});
