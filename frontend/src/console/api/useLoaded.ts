import { until, useDocumentVisibility } from '@vueuse/core';
import { ref, shallowReactive, watch } from 'vue';
import { jittered, pause } from '../../shared/pause';
import { type Trouble, troubleIn } from './client';

const RETRY_MS = 2000;
const TIMEOUT_MS = 120_000;

export interface Loaded<T> {
  value: T | undefined;
  /** During a passing trouble the last value stays, and may be stale. */
  trouble: Trouble | undefined;
  reload: () => void;
}

interface Loading<T> {
  /** What the value depends on. When that changes, the value is dropped and loaded anew. */
  of?: () => unknown;
  /** How long to rest before loading again while the page is in sight. With none, it is loaded once. */
  restMs?: number | ((value: T) => number | undefined);
}

export function useLoaded<T>(load: (signal: AbortSignal) => Promise<T>, { of, restMs }: Loading<T> = {}): Loaded<T> {
  const round = ref(0);
  const visibility = useDocumentVisibility();
  const loaded = shallowReactive<Loaded<T>>({
    value: undefined,
    trouble: undefined,
    reload: () => round.value++,
  });

  /** Returns the time until the next load. */
  async function loadOnce(outdated: AbortSignal) {
    try {
      const value = await load(AbortSignal.any([outdated, AbortSignal.timeout(TIMEOUT_MS)]));
      if (!outdated.aborted) Object.assign(loaded, { value, trouble: undefined });
      return typeof restMs === 'function' ? restMs(value) : restMs;
    } catch (error) {
      const trouble = troubleIn(error);
      if (!outdated.aborted) loaded.trouble = trouble;
      return trouble.passing ? jittered(RETRY_MS) : undefined;
    }
  }

  watch(
    [() => JSON.stringify(of?.()), round],
    async ([subject], [earlier], onCleanup) => {
      const outdated = new AbortController();
      onCleanup(() => {
        outdated.abort();
      });
      if (subject !== earlier) loaded.value = loaded.trouble = undefined;
      const ms = await loadOnce(outdated.signal);
      if (ms === undefined) return;
      await pause(ms, outdated.signal);
      await until(visibility).toBe('visible');
      if (!outdated.signal.aborted) loaded.reload();
    },
    { immediate: true },
  );
  return loaded;
}
