import { expect, type Page } from '@playwright/test';
import { button, expectAccessible, heading, picture, test } from './browser';
import { askBackOffice, buyAsRival, createSale, inSeconds, item } from './stack';

test('a browser ten minutes fast still counts down to the real start', async ({ page }) => {
  await page.clock.install({ time: inSeconds(600) });
  await page.goto(`/sales/${await createSale({ startsAt: inSeconds(290) })}`);
  await expect(page.getByRole('timer')).toHaveText(/00\s*hours\s*0[34]\s*minutes/);
  await expect(button(page, 'Not started')).toBeDisabled();
  await expectAccessible(page);
  await picture(page, 'not-started');
});

test('the button opens by itself at the start, and its first click is not early', async ({ page }) => {
  await page.goto(`/sales/${await createSale({ startsAt: inSeconds(3) })}`);
  await button(page, 'Buy now').click();
  await expect(heading(page, 'Reserved for you')).toBeVisible();
});

test('when a rival reserves the last unit, the page says that it may come back', async ({ page }) => {
  const sale = await createSale({ items: [item('42', 1)] });
  await page.goto(`/sales/${sale}`);
  await expect(button(page, 'Buy now')).toBeEnabled();
  await buyAsRival(sale, '42');
  await expect(page.getByText('All reserved, for now')).toBeVisible();
  await expect(button(page, 'All reserved')).toBeDisabled();
  await picture(page, 'all-reserved');
});

test('a paused sale says so, and its button comes back when it resumes', async ({ page }) => {
  const sale = await createSale();
  await askBackOffice(`/sales/${sale}/pause`);
  await page.goto(`/sales/${sale}`);
  await expect(page.getByText('This sale is paused')).toBeVisible();
  await expect(button(page, 'Paused')).toBeDisabled();
  await picture(page, 'paused');
  await askBackOffice(`/sales/${sale}/resume`);
  await expect(button(page, 'Buy now')).toBeEnabled();
});

test('a sale that has ended takes no order', async ({ page }) => {
  await page.goto(`/sales/${await createSale({ admission: 'waiting-room', endsAt: inSeconds(-1) })}`);
  await expect(page.getByText('This sale has ended')).toBeVisible();
  await expect(button(page, 'Ended')).toBeDisabled();
  await picture(page, 'ended');
});

test('uploaded pictures show, and follow the choice of an item', async ({ page }) => {
  const [cover, ofItem] = [await upload(page, 'jpeg', 'teal'), await upload(page, 'webp', 'tomato')];
  const items = [item('42', 5), { ...item('43', 5), image: ofItem }];
  await page.goto(`/sales/${await createSale({ image: cover, items })}`);
  await expect(page.locator(`img[src="${cover}"]`)).toHaveJSProperty('naturalWidth', 1200);
  await page.getByRole('radio', { name: 'size 43' }).check();
  await expect(page.locator(`img[src="${ofItem}"]`)).toHaveJSProperty('naturalWidth', 1200);
  await picture(page, 'pictures');
});

/** Draws a picture in the browser, so that it is a real file of its format, and returns its path on the shop. */
async function upload(page: Page, format: string, colour: string) {
  const drawn = await page.evaluate(
    ({ format, colour }) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 1200, height: 900 });
      const pen = canvas.getContext('2d');
      if (!pen) throw new Error('No canvas');
      pen.fillStyle = colour;
      pen.fillRect(0, 0, 1200, 900);
      pen.fillStyle = 'white';
      pen.arc(600, 450, 240, 0, 2 * Math.PI);
      pen.fill();
      return canvas.toDataURL(`image/${format}`);
    },
    { format, colour },
  );
  const answer = await askBackOffice('/images', await (await fetch(drawn)).blob());
  return ((await answer.json()) as { path: string }).path;
}

test('with no sign-in of its own, a sale without guests sends the shopper to the seller', async ({ page }) => {
  await page.route('**/api/sign-in', (route) => route.fulfill({ json: {} }));
  await page.goto(`/sales/${await createSale({ allowGuests: false })}`);
  await expect(page.getByText('Sign in on the seller’s site')).toBeVisible();
  await expect(button(page, 'Buy now')).toBeDisabled();
});

test('a title that holds HTML is shown as text', async ({ page }) => {
  const title = '<i>Rare</i> {name} @:loading';
  await page.goto(`/sales/${await createSale({ title })}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
});

test('an unknown sale is not called sold out', async ({ page }) => {
  await page.goto('/sales/no-such-sale');
  await expect(heading(page, 'No such sale')).toBeVisible();
});

test.describe('on a Chinese phone', () => {
  test.use({ locale: 'zh-CN', viewport: { width: 360, height: 740 } });

  test('the shop speaks Chinese, and remembers a change to English', async ({ page }) => {
    await page.goto(`/sales/${await createSale({ currency: 'JPY' })}`);
    await expect(button(page, '立即抢购')).toBeEnabled();
    await expect(page.getByText('JP¥12,900')).toBeVisible();
    await button(page, 'English').click();
    await page.reload();
    await expect(button(page, 'Buy now')).toBeEnabled();
  });
});
