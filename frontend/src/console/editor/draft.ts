import type { Admission, ItemRequest, Sale, SaleRequest } from '../api/schema';
import { minorUnitsIn, priceText, spanOf, type Unit, UNIT_SECONDS, wholeNumberIn } from './amounts';
import { ownZone, readWallTime, type WallTime, wallTimeOf } from './wallTime';

const SALE_ID = /^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$/;
const HOUR_MS = 3_600_000;

export interface DraftItem {
  /** Tells rows apart while their skus are being typed. */
  key: number;
  sku: string;
  title: string;
  price: string;
  stock: string;
  image: string | null;
}

/** A sale as it stands in the form, mistakes included. */
export interface Draft {
  id: string;
  title: string;
  timeZone: string;
  startsAt: WallTime;
  endsAt: WallTime;
  currency: string;
  limitPerShopper: string;
  paymentWindow: { amount: number; unit: Unit };
  admission: Admission;
  admitPerSecond: string;
  segments: string;
  allowGuests: boolean;
  sandbox: boolean;
  checkoutUrl: string;
  image: string | null;
  items: DraftItem[];
}

/** The key of a message under `mistakes`, by the field's path as the back office writes it. */
export type Mistakes = Map<string, string>;

let keys = 0;

export const blankItem = (): DraftItem => ({ key: keys++, sku: '', title: '', price: '', stock: '', image: null });

export function draftItemOf({ sku, title, priceMinor, stock, image = null }: ItemRequest, currency: string): DraftItem {
  return { key: keys++, sku, title, price: priceText(priceMinor, currency), stock: String(stock), image };
}

export function draftOf(sale?: Sale): Draft {
  const timeZone = sale?.timeZone ?? ownZone();
  const onTheHour = (hours: number) => new Date((Math.floor(Date.now() / HOUR_MS) + hours) * HOUR_MS).toISOString();
  return {
    id: sale?.id ?? '',
    title: sale?.title ?? '',
    timeZone,
    startsAt: wallTimeOf(sale?.startsAt ?? onTheHour(1), timeZone),
    endsAt: wallTimeOf(sale?.endsAt ?? onTheHour(3), timeZone),
    currency: sale?.currency ?? 'EUR',
    limitPerShopper: String(sale?.limitPerShopper ?? 1),
    paymentWindow: spanOf(sale?.paymentWindow ?? 'PT10M'),
    admission: sale?.admission ?? 'proof-of-work',
    admitPerSecond: String(sale?.admitPerSecond ?? 100),
    segments: String(sale?.segments ?? 1),
    allowGuests: sale?.allowGuests ?? false,
    sandbox: sale?.sandbox ?? false,
    checkoutUrl: sale?.checkoutUrl ?? '',
    image: sale?.image ?? null,
    items: sale?.items.map((item) => draftItemOf(item, sale.currency)) ?? [blankItem()],
  };
}

/** An id that a title suggests. A title with no Latin letters or digits suggests none. */
export const idFrom = (title: string) =>
  (
    title
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? []
  )
    .join('-')
    .slice(0, 64);

/** The request is good to send only if there are no mistakes. Limits are left for the back office to check. */
export function readDraft(draft: Draft): { request: SaleRequest; mistakes: Mistakes } {
  const mistakes: Mistakes = new Map();
  const check = (holds: unknown, field: string, mistake: string) => {
    if (!holds) mistakes.set(field, mistake);
  };
  const text = (field: string, typed: string) => {
    check(typed.trim(), field, 'required');
    return typed;
  };
  const number = (field: string, read: number | undefined, mistake: string, least = 0) => {
    check(read !== undefined && read >= least, field, mistake);
    return read ?? 0;
  };
  const positive = (field: 'limitPerShopper' | 'admitPerSecond' | 'segments') =>
    number(field, wholeNumberIn(draft[field]), 'positive', 1);
  const time = (field: 'startsAt' | 'endsAt') => {
    const { kind, instant } = readWallTime(draft[field], draft.timeZone);
    check(instant, field, kind);
    return instant ?? '';
  };

  const skus = new Set<string>();
  const windowSeconds = draft.paymentWindow.amount * UNIT_SECONDS[draft.paymentWindow.unit];
  const request: SaleRequest = {
    title: text('title', draft.title),
    timeZone: draft.timeZone,
    startsAt: time('startsAt'),
    endsAt: time('endsAt'),
    currency: draft.currency,
    limitPerShopper: positive('limitPerShopper'),
    paymentWindow: `PT${windowSeconds.toFixed(3)}S`,
    admission: draft.admission,
    admitPerSecond: positive('admitPerSecond'),
    segments: positive('segments'),
    allowGuests: draft.allowGuests,
    sandbox: draft.sandbox,
    checkoutUrl: draft.checkoutUrl.trim() || null,
    image: draft.image,
    items: draft.items.map((item, index) => {
      const at = `items[${index}]`;
      check(!skus.has(item.sku), `${at}.sku`, 'twice');
      skus.add(item.sku);
      return {
        sku: text(`${at}.sku`, item.sku),
        title: text(`${at}.title`, item.title),
        priceMinor: number(`${at}.priceMinor`, minorUnitsIn(item.price, draft.currency), 'price'),
        stock: number(`${at}.stock`, wholeNumberIn(item.stock), 'whole'),
        image: item.image,
      };
    }),
  };
  check(SALE_ID.test(draft.id), 'id', 'id');
  check(windowSeconds >= 1 && windowSeconds <= 7 * UNIT_SECONDS.day, 'paymentWindow', 'window');
  if (request.startsAt && request.endsAt) {
    check(Date.parse(request.startsAt) < Date.parse(request.endsAt), 'endsAt', 'order');
  }
  return { request, mistakes };
}
