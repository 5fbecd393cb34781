import { expect } from '@playwright/test';
import { expectAccessible, heading, test } from '../browser';
import { createSale, inSeconds, reportPayment } from '../stack';
import { backOffice, buy, downloadBy, field, figure, follow, goTo, openAs, press } from './console';

test.use({ timezoneId: 'UTC' });

test('an analyst reads a report, narrows its time and downloads events, and is offered no change', async ({ page }) => {
  const sale = await createSale();
  const [paid] = await Promise.all([buy(sale, '42', 'ada'), buy(sale, '42', 'bo')]);
  await reportPayment(paid, 12900);
  await expect.poll(() => backOffice(`/orders/${paid}`)).toMatchObject({ status: 'paid' });
  const controls = page.getByRole('main').locator('.button');

  await openAs('ANALYST', page, `/sales/${sale}`);
  await expect(heading(page, 'Winter drop')).toBeVisible();
  await expect(controls).toHaveCount(0);

  await follow(page.getByRole('main'), 'Report');
  await expect(figure(page, 'Revenue')).toHaveText('€129.00');
  await expect(figure(page, 'Payment rate')).toHaveText('50%');
  await expect(page.getByRole('img', { name: 'EUR peaks at 129.' }).locator('canvas')).toBeVisible();
  await expectAccessible(page);

  await field(page, 'Versions').selectOption('Only the latest');
  const lines = (await downloadBy(page, 'Download events')).trim().split('\n');
  const statuses = lines.map((line) => (JSON.parse(line) as { status: string }).status);
  expect(statuses.sort()).toEqual(['awaiting_payment', 'paid']);

  await field(page, 'Until').fill(inSeconds(-600).slice(0, 16));
  await press(page, 'Apply');
  await expect(page.getByText('Nobody tried to buy in this time.')).toBeVisible();

  await goTo(page, 'Partitions');
  await expect(figure(page, 'Lag')).toBeVisible();
  await expect(controls).toHaveCount(0);
  await openAs('ANALYST', page, `/orders/${paid}`);
  await expect(heading(page, 'Timeline')).toBeVisible();
  await expect(controls).toHaveCount(0);
});
