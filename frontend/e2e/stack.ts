import { SignJWT } from 'jose';
import { randomUUID } from 'node:crypto';
import type { Order, Sale } from '../src/shop/api/schema';

function setting(name: string) {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set: export what "flashsale env" prints.`);
  return value;
}

async function call(
  url: string,
  token: string,
  init: { method?: string; body?: string; headers?: Record<string, string> } = {},
) {
  const headers = { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json', ...init.headers };
  const response = await fetch(url, { ...init, headers });
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`);
  return response;
}

export const inSeconds = (seconds: number) => new Date(Date.now() + seconds * 1000).toISOString();

export const item = (sku: string, stock: number, priceMinor = 12900) => ({
  sku,
  title: `Runner, size ${sku}`,
  priceMinor,
  stock,
});

type Definition = Partial<Omit<Sale, 'items'>> & { items?: ReturnType<typeof item>[] };

/** Creates a sale that is live and open to guests, unless told otherwise, and returns its id. */
export async function createSale(definition: Definition = {}) {
  const id = `browser-${randomUUID()}`;
  const sale: Definition = {
    title: 'Winter drop',
    startsAt: inSeconds(-60),
    endsAt: inSeconds(3600),
    currency: 'EUR',
    limitPerShopper: 1,
    paymentWindow: 'PT10M',
    admission: 'open',
    allowGuests: true,
    sandbox: true,
    items: [item('42', 5)],
    ...definition,
  };
  await call(`${setting('FLASHSALE_ADMIN_URL')}/api/admin/sales/${id}`, setting('FLASHSALE_ADMIN_TOKEN'), {
    method: 'PUT',
    body: JSON.stringify(sale),
  });
  return id;
}

export const tokenOf = (shopper: string) =>
  new SignJWT({ sub: shopper })
    .setProtectedHeader({ alg: 'HS256' })
    .setExpirationTime('1h')
    .sign(Buffer.from(setting('FLASHSALE_JWT_SECRET')));

export async function ordersOf(token: string) {
  return (await (await call(`${setting('FLASHSALE_SHOP_URL')}/api/orders`, token)).json()) as Order[];
}

export async function buyAsRival(sale: string, sku: string) {
  await call(`${setting('FLASHSALE_SHOP_URL')}/api/sales/${sale}/orders`, await tokenOf(randomUUID()), {
    method: 'POST',
    headers: { 'Idempotency-Key': randomUUID() },
    body: JSON.stringify({ sku, quantity: 1 }),
  });
}
