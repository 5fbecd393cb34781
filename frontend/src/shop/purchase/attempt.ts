import { StorageSerializers, useLocalStorage } from '@vueuse/core';
import type { Purchase } from '../api/schema';
import { shopper } from '../identity/shopper';

/** A wish to buy, with the idempotency key that makes it one order however often it is sent. */
export interface Attempt {
  key: string;
  purchase: Purchase;
  /** When the shopper last pressed the button, by the device's clock; absent once the shop has given its verdict. */
  openSince?: number;
  order?: string;
}

/** The shopper's latest attempt at a sale. It outlives a reload, and the browser's tabs share it. */
export const useAttempt = (sale: () => string) =>
  useLocalStorage<Attempt | null>(() => `flashsale.attempt ${sale()} ${shopper.value?.name ?? ''}`, null, {
    serializer: StorageSerializers.object,
    flush: 'sync',
  });

/** Not crypto.randomUUID(), which a page served over plain HTTP lacks. */
export const newKey = () => crypto.getRandomValues(new BigUint64Array(2)).join('-');
