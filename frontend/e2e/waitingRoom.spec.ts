import { expect, type Page } from '@playwright/test';
import { button, expectAccessible, heading, picture, test } from './browser';
import { createSale, inSeconds, item, rivalAt } from './stack';

const position = (page: Page) => page.getByRole('definition').first();

async function join(page: Page, sale: string) {
  await page.goto(`/sales/${sale}`);
  await button(page, 'Join the waiting room').click();
}

/** A sale of one unit, and a rival whose turn it is. */
async function behindARival() {
  const sale = await createSale({ admission: 'waiting-room', items: [item('42', 1)] });
  const rival = await rivalAt(sale);
  await expect.poll(async () => (await rival.checkPlace()).state).toBe('admitted');
  return { sale, rival };
}

test('a shopper who joins before the start has their turn after it', async ({ page }) => {
  await join(page, await createSale({ admission: 'waiting-room', startsAt: inSeconds(3) }));
  await button(page, 'Buy now').click();
  await expect(heading(page, 'Reserved for you')).toBeVisible();
});

test('a shopper joins before the start, and cannot buy until then', async ({ page }) => {
  await join(page, await createSale({ admission: 'waiting-room', startsAt: inSeconds(600) }));
  await expect(page.getByText('You are in the waiting room')).toBeVisible();
  await expect(button(page, 'Waiting for your turn')).toBeDisabled();
  await picture(page, 'room-early');
});

test('a place outlasts a reload and a second tab, and a returned unit goes to the first in line', async ({
  page,
  context,
}) => {
  const { sale, rival } = await behindARival();
  await join(page, sale);
  await expect(page.getByText('Estimated wait')).toBeVisible();
  await picture(page, 'room-waiting');
  await rival.buy('42');
  expect(await (await rivalAt(sale)).checkPlace()).toMatchObject({ position: 2 });

  await page.reload();
  await expect(page.getByText('You keep your place')).toBeVisible();
  await expect(position(page)).toHaveText('1');
  await expectAccessible(page);
  await picture(page, 'room-all-reserved');
  const otherTab = await context.newPage();
  await otherTab.goto(`/sales/${sale}`);
  await expect(position(otherTab)).toHaveText('1');

  await rival.cancel();
  await expect(otherTab).toHaveTitle('It’s your turn · Flashsale');
  await expect(page.getByRole('status').getByText('It’s your turn')).toBeVisible();
  await expectAccessible(page);
  await picture(page, 'room-turn');
  await button(page, 'Buy now').click();
  await button(page, 'Pay €129.00').click();
  await expect(heading(page, 'It’s yours')).toBeVisible();
});

test('those in line are told when the sale sells out', async ({ page }) => {
  const { sale, rival } = await behindARival();
  await rival.buy('42');
  await join(page, sale);
  await expect(position(page)).toHaveText('1');
  await rival.pay();
  await expect(button(page, 'Sold out')).toBeDisabled();
  await expect(page.getByText('Your place')).toBeHidden();
  await picture(page, 'room-sold-out');
});

test('a turn that is not used runs out', async ({ page }) => {
  await page.clock.install();
  await join(page, await createSale({ admission: 'waiting-room' }));
  await expect(button(page, 'Buy now')).toBeEnabled();
  await page.clock.fastForward('03:00');
  await expect(page.getByText('Your turn ran out')).toBeVisible();
  await expect(button(page, 'Join the waiting room')).toBeEnabled();
  await picture(page, 'room-missed');
});
