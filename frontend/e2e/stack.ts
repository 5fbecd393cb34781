import { SignJWT } from 'jose';
import { createHmac, randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import type { Order, Place, Receipt, Sale } from '../src/shop/api/schema';

export function setting(name: string) {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set: export what "flashsale env" prints.`);
  return value;
}

/** Sends it again for as long as the service asks for that, as a real client would. */
export async function fetchPatiently(url: string, init: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  if (response.status !== 429 && response.status !== 503) return response;
  await setTimeout(Number(response.headers.get('Retry-After') ?? 1) * 1000);
  return fetchPatiently(url, init);
}

export async function call(
  url: string,
  token: string,
  init: { method?: string; body?: BodyInit; headers?: Record<string, string> } = {},
) {
  const headers = { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json', ...init.headers };
  const response = await fetchPatiently(url, { ...init, headers });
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

type Definition = Partial<Omit<Sale, 'items'>> & {
  items?: (ReturnType<typeof item> & { image?: string })[];
  checkoutUrl?: string;
};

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

export const askBackOffice = (path: string, body?: BodyInit) =>
  call(`${setting('FLASHSALE_ADMIN_URL')}/api/admin${path}`, setting('FLASHSALE_ADMIN_TOKEN'), {
    method: 'POST',
    body,
  });

/** Another shopper at a sale, who uses the API. */
export async function rivalAt(sale: string) {
  const token = await tokenOf(randomUUID());
  const post = async (path: string, init: Parameters<typeof call>[2] = {}): Promise<unknown> =>
    (await call(`${setting('FLASHSALE_SHOP_URL')}/api${path}`, token, { method: 'POST', ...init })).json();
  let pass = '';
  let order = '';
  return {
    async checkPlace() {
      const place = (await post(`/sales/${sale}/place`)) as Place;
      pass = place.pass ?? pass;
      return place;
    },
    async buy(sku: string) {
      const headers = { 'Idempotency-Key': randomUUID(), ...(pass && { 'Sale-Pass': pass }) };
      const body = JSON.stringify({ sku, quantity: 1 });
      order = ((await post(`/sales/${sale}/orders`, { headers, body })) as Receipt).id;
      return order;
    },
    pay: () => post(`/orders/${order}/sandbox-payment`),
    cancel: () => post(`/orders/${order}/cancel`),
  };
}

export const buyAsRival = async (sale: string, sku: string) => (await rivalAt(sale)).buy(sku);

/** A payment provider's callback, signed by the Standard Webhooks scheme. */
export function paymentCallback(orderId: string, amountMinor: number) {
  const [id, timestamp] = [randomUUID(), String(Math.floor(Date.now() / 1000))];
  const body = JSON.stringify({ type: 'payment.succeeded', orderId, paymentId: id, amountMinor, currency: 'EUR' });
  const key = Buffer.from(setting('FLASHSALE_PAYMENT_SECRET').replace('whsec_', ''), 'base64');
  const signature = createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64');
  const headers = { 'webhook-id': id, 'webhook-timestamp': timestamp, 'webhook-signature': `v1,${signature}` };
  return { method: 'POST', headers, body };
}

export const reportPayment = (order: string, amountMinor: number) =>
  call(`${setting('FLASHSALE_SHOP_URL')}/api/payments/callback`, '', paymentCallback(order, amountMinor));

/** What a person would read in an arithmetic challenge's picture, worked out from the stack's secret. */
export function sumOf(challenge: string) {
  const key = createHmac('sha256', setting('FLASHSALE_SIGNING_SECRET')).update('arithmetic sums').digest();
  const drawn = createHmac('sha256', key).update(challenge).digest().readInt32BE();
  return 20 + (((drawn % 80) + 80) % 80);
}
