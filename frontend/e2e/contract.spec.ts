import { expect, test } from '@playwright/test';
import { randomUUID } from 'node:crypto';
import { contractOf } from './contract';
import { createSale, item, ordersOf, paymentCallback, setting, sumOf, tokenOf } from './stack';

const json = (value: object, headers: Record<string, string> = {}) => ({ body: JSON.stringify(value), headers });

test('real answers of both services match their OpenAPI documents', async () => {
  const token = await tokenOf(randomUUID());
  const sale = await createSale({ admission: 'arithmetic', limitPerShopper: 2, items: [item('42', 1)] });
  const values: Record<string, string> = { sale };
  const shop = await contractOf(setting('FLASHSALE_SHOP_URL'), token, values);
  const office = await contractOf(setting('FLASHSALE_ADMIN_URL'), setting('FLASHSALE_ADMIN_TOKEN'), values);
  const buy = (status: number, pass = '', quantity = 1) =>
    shop.check(
      'POST /api/sales/{sale}/orders',
      status,
      json({ sku: '42', quantity }, { 'Idempotency-Key': randomUUID(), 'Sale-Pass': pass }),
    );

  await shop.check('POST /api/guests', 200);
  await buy(403);
  await shop.check('POST /api/sales/{sale}/place', 409);
  const { challenge = '' } = await shop.check('POST /api/sales/{sale}/challenges', 200);
  const solution = json({ challenge, answer: sumOf(challenge) });
  const { pass } = await shop.check('POST /api/sales/{sale}/passes', 200, solution);
  await shop.check('POST /api/sales/{sale}/passes', 403, solution);
  await buy(400, pass, 0);
  const { id = '' } = await buy(202, pass);
  values.id = id;
  await buy(409, pass);
  await shop.check('POST /api/orders/{id}/sandbox-payment', 202);
  await shop.check('POST /api/payments/callback', 202, paymentCallback(id, 1));
  await expect.poll(() => ordersOf(token)).toMatchObject([{ status: 'paid', refundDue: true }]);
  await shop.check('GET /api/orders', 401, { headers: { Authorization: '' } });
  await shop.checkEveryRead();

  await office.check('POST /api/admin/sales/{sale}/pause', 200);
  await office.check('POST /api/admin/sales/{sale}/resume', 200);
  await office.check('PUT /api/admin/sales/{sale}', 400, json({}));
  await office.check('POST /api/admin/images', 415, { body: 'text' });
  await office.check('POST /api/admin/orders/{id}/refund', 200, json({ restock: true }));
  await office.checkEveryRead();

  await shop.check('POST /api/orders/{id}/cancel', 202);
  values.sale = await createSale({ admission: 'waiting-room' });
  await shop.check('POST /api/sales/{sale}/place', 200);
  values.sale = await createSale({ admission: 'proof-of-work' });
  await shop.check('POST /api/sales/{sale}/challenges', 200);
  values.sale = 'no-such-sale';
  await shop.check('GET /api/sales/{sale}', 404);
  await office.check('GET /api/admin/sales/{sale}', 404);
});
