import { StorageSerializers, useLocalStorage } from '@vueuse/core';
import { shopper } from './shopper';

/** Something of this shopper's at a sale. It outlives a reload, and the browser's tabs share it. */
export const useRemembered = <T>(what: string, sale: () => string) =>
  useLocalStorage<T | null>(() => `flashsale.${what} ${sale()} ${shopper.value?.name ?? ''}`, null, {
    serializer: StorageSerializers.object,
    flush: 'sync',
  });
