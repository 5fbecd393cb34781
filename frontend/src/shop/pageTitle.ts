import { useTitle } from '@vueuse/core';

export function usePageTitle(title: () => string | undefined) {
  useTitle(() => [title(), 'Flashsale'].filter(Boolean).join(' · '), { restoreOnUnmount: false });
}
