import { computed, reactive, ref, watch } from 'vue';
import type { Turner } from '../parts/useSlices';
import { useLoaded } from './useLoaded';

const PAGE_SIZE = 25;

/** Walks back and forth through a list that the back office gives a page at a time. */
export function usePages<Page extends { next: string | null }>(
  load: (paging: { limit: number; after?: string }, signal: AbortSignal) => Promise<Page>,
  { of, restMs }: { of?: () => unknown; restMs?: number } = {},
) {
  const cursors = ref<string[]>([]);
  watch(
    () => JSON.stringify(of?.()),
    () => (cursors.value = []),
    { flush: 'sync' },
  );
  const page = useLoaded((signal) => load({ limit: PAGE_SIZE, after: cursors.value.at(-1) }, signal), {
    of: () => [of?.(), cursors.value.length],
    restMs,
  });
  const turner: Turner = reactive({
    index: computed(() => cursors.value.length),
    hasNext: computed(() => !!page.value?.next),
    back: () => cursors.value.pop(),
    forward: () => page.value?.next && cursors.value.push(page.value.next),
  });
  return { page, turner };
}
