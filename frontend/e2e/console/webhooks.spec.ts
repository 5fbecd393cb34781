import { expect } from '@playwright/test';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expectAccessible, test } from '../browser';
import { createSale, reportPayment, setting } from '../stack';
import { buy, follow, openAs, press, row } from './console';

const received: string[] = [];
const merchant = createServer((request, response) => {
  void text(request).then((body) => {
    received.push(body);
    response.writeHead(204, { Connection: 'close' }).end();
  });
});

test.beforeAll(() => merchant.listen(Number(new URL(setting('FLASHSALE_WEBHOOK_URL')).port), '127.0.0.1'));
test.afterAll(() => merchant.close());

test('an order’s webhook shows as delivered, and arrives once more when it is sent again', async ({ page }) => {
  const order = await buy(await createSale(), '42', 'ada');
  await reportPayment(order, 12900);
  await openAs('ADMIN', page, `/orders/${order}`);
  await follow(page, 'This order’s webhooks');
  await expect(row(page, 'order.paid')).toContainText('Delivered');
  await expectAccessible(page);

  const deliveries = () => received.filter((body) => body.includes(order)).length;
  const before = deliveries();
  await press(row(page, 'order.paid'), 'Send again');
  await press(page.getByRole('dialog'), 'Send again');
  await expect.poll(deliveries).toBeGreaterThan(before);
});
