import type { Purchase } from '../api/schema';
import { useRemembered } from '../identity/remembered';

/** A wish to buy, with the idempotency key that makes it one order however often it is sent. */
export interface Attempt {
  key: string;
  purchase: Purchase;
  /** When the shopper last pressed the button, by the device's clock; absent once the shop has given its verdict. */
  openSince?: number;
  order?: string;
}

/** The shopper's latest attempt at a sale. */
export const useAttempt = (sale: () => string) => useRemembered<Attempt>('attempt', sale);

/** Not crypto.randomUUID(), which a page served over plain HTTP lacks. */
export const newKey = () => crypto.getRandomValues(new BigUint64Array(2)).join('-');
