import { expect, type Page } from '@playwright/test';
import { randomUUID } from 'node:crypto';
import { expectAccessible, heading, test } from '../browser';
import { createSale, inSeconds, item, reportPayment } from '../stack';
import { backOffice, buy, downloadBy, field, figure, follow, goTo, openAs, press, row } from './console';

const importItems = (page: Page, csv: string) =>
  page.getByLabel('Import CSV').setInputFiles({ name: 'items.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) });

test('a merchant runs a drop from its creation to the export, and a title with HTML stays text', async ({ page }) => {
  const id = `console-${randomUUID()}`;
  const title = '<img src=x onerror=alert(1)> <b>Spring</b> drop';
  const dialog = page.getByRole('dialog');
  await openAs('ADMIN', page, '/');

  await test.step('create it, with imported items and a picture', async () => {
    await follow(page, 'New sale');
    await field(page, 'Title').fill(title);
    await field(page, 'Id').fill(id);
    await field(page, 'Time zone').selectOption('UTC');
    await field(page, 'Starts').fill(inSeconds(-60).slice(0, 16));
    await field(page, 'Ends').fill(inSeconds(3600).slice(0, 16));
    await field(page, 'Admission').selectOption('Open');
    await importItems(page, 'sku;title;price;stock\r\n042;Runner;129,00;2\r\ncap;Cap;19,90;5\r\n');
    await expect(field(page, 'Price of item 2')).toHaveValue('19.90');
    const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 64, height: 64 } });
    await page.getByLabel('Upload item 1').setInputFiles({ name: 'runner.png', mimeType: 'image/png', buffer });
    await expect(page.getByAltText('Picture of item 1')).toHaveJSProperty('naturalWidth', 64);
    await expectAccessible(page);
    await press(page, 'Create sale');
    await expect(heading(page, title)).toBeVisible();
  });

  const [ada, bo] = await Promise.all([buy(id, '042', 'ada'), buy(id, '042', 'bo')]);
  await reportPayment(ada, 12900);
  await reportPayment(bo, 100);

  await test.step('pause, restock and resume', async () => {
    await press(page, 'Pause');
    await expect(page.getByText('Paused', { exact: true })).toBeVisible();
    await press(page, 'Restock Runner');
    await page.keyboard.type('10');
    await page.keyboard.press('Enter');
    await expect(figure(page, 'Available')).toHaveText('15');
    await press(page, 'Resume');
    await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();
    await expectAccessible(page);
    expect(await backOffice(`/sales/${id}`)).toMatchObject({
      paused: false,
      items: [{ sku: '042', stock: 12, image: expect.stringMatching(/^\/images\//) }, { priceMinor: 1990 }],
    });
  });

  await test.step('find an order by its shopper, and refund it', async () => {
    await follow(page.getByRole('main'), 'Orders');
    await expect(row(page, bo)).toBeVisible();
    await expectAccessible(page);
    await field(page, 'Shopper').fill('ada');
    await page.keyboard.press('Enter');
    await expect(row(page, bo)).toBeHidden();
    await follow(page, ada);
    await press(page, 'Refund');
    await dialog.getByLabel('Stay off sale').check();
    await expectAccessible(page);
    await press(dialog, 'Record the refund');
    const steps = page.getByRole('list', { name: 'Timeline' }).getByRole('listitem');
    await expect(steps).toContainText(['Placed', 'Confirmed', 'Paid', 'Refunded']);
    await expectAccessible(page);
    expect(await backOffice(`/orders/${ada}`)).toMatchObject({ status: 'refunded', withdrawn: true });
  });

  await test.step('give a wrong payment back, and cancel its order', async () => {
    await goTo(page, 'Refunds due');
    await follow(row(page, bo), bo);
    await press(page, 'Mark as given back');
    await press(dialog, 'Mark as given back');
    await expect(page.getByText('A payment was given back')).toBeVisible();
    await press(page, 'Cancel order');
    await press(dialog, 'Cancel order');
    await expect(page.getByText('Cancelled by the merchant')).toBeVisible();
  });

  await test.step('read the record of changes', async () => {
    await goTo(page, 'Changes');
    await field(page, 'Sale').selectOption(id);
    await expect(row(page, 'Sale edited')).toContainText(/items\.042\.stock\s*2\s*→\s*12/);
    await expectAccessible(page);
  });

  await test.step('export the refunded orders', async () => {
    await goTo(page, 'Orders');
    await field(page, 'Sale').selectOption(id);
    await field(page, 'Status').selectOption('Refunded');
    await expect(row(page, bo)).toBeHidden();
    const [, ...lines] = (await downloadBy(page, 'Export CSV')).trim().split('\n');
    expect(lines).toEqual([expect.stringContaining(ada)]);
  });
});

test('a skipped time is refused and a repeated one is asked about, in a copy that keeps the rest', async ({ page }) => {
  const id = await createSale({ currency: 'KWD', paymentWindow: 'PT1M30S' });
  await openAs('ADMIN', page, `/sales/${id}`);
  await follow(page, 'Copy');
  await field(page, 'Time zone').selectOption('Europe/Berlin');
  await field(page, 'Starts').fill('2021-03-28T02:30');
  await field(page, 'Ends').fill('2021-10-31T02:30');
  await press(page, 'Create sale');
  await expect(field(page, 'Starts')).toBeFocused();
  await expect(field(page, 'Starts')).toHaveAccessibleDescription(/does not exist in Europe\/Berlin/);

  await field(page, 'Starts').fill('2021-03-28T03:30');
  await press(page, 'Create sale');
  await expect(field(page, 'Ends')).toHaveAccessibleDescription('Choose which of the two you mean.');
  await expectAccessible(page);
  await page.getByLabel('The second (UTC+01:00)').check();
  await press(page, 'Create sale');

  await expect(heading(page, 'Winter drop')).toBeVisible();
  expect(await backOffice(`/sales/${id}-copy`)).toMatchObject({
    startsAt: '2021-03-28T01:30:00Z',
    endsAt: '2021-10-31T01:30:00Z',
    paymentWindow: 'PT1M30S',
    items: [{ priceMinor: 12900 }],
  });
});

test('a mistake among 10,000 items is turned to, and an edit does not undo another in silence', async ({ page }) => {
  const items = Array.from({ length: 10_000 }, (_, index) => item(`n${index + 1}`, 1));
  const id = await createSale({ items, startsAt: inSeconds(-7200), endsAt: inSeconds(-3600) });
  await openAs('ADMIN', page, `/sales/${id}/edit`);
  await field(page, 'Find an item').fill('n9876');
  await field(page, 'Price of item 9876').fill('1,299');
  await field(page, 'Find an item').fill('n12');
  await press(page, 'Save changes');
  await expect(field(page, 'Price of item 9876')).toBeFocused();
  await expect(page.getByRole('row')).toHaveCount(26);

  await backOffice(`/sales/${id}/pause`, 'POST');
  await field(page, 'Price of item 9876').fill('1299');
  await press(page, 'Save changes');
  await expect(page.getByText('The sale has changed since you opened this')).toBeVisible();
  await press(page, 'Save over that change');
  await expect(figure(page, 'Stock')).toHaveText('10,000');
  await field(page, 'Find an item').fill('n9876');
  await expect(row(page, 'n9876')).toContainText('€1,299.00');
});
