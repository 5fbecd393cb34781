import { useDocumentVisibility, until } from '@vueuse/core';
import { computed, onScopeDispose, shallowRef } from 'vue';
import { jittered, pause } from '../../shared/pause';
import type { Answer } from './client';

interface Polling<T> {
  load: () => Promise<Answer<T>>;
  /** How long to rest after a good answer. */
  restMs: (value: T) => number;
}

/** Keeps a value fresh while its page is in sight, and keeps the last good one through trouble. */
export function usePolled<T>({ load, restMs }: Polling<T>) {
  const value = shallowRef<T>();
  const failure = shallowRef<Exclude<Answer<T>, { kind: 'ok' }>>();
  const visibility = useDocumentVisibility();
  let rest = new AbortController();
  let stopped = false;

  async function poll() {
    while (!stopped) {
      rest = new AbortController();
      const answer = await load();
      failure.value = answer.kind === 'ok' ? undefined : answer;
      if (answer.kind === 'refused') return;
      if (answer.kind === 'ok') value.value = answer.value;
      await pause(answer.kind === 'ok' ? jittered(restMs(answer.value)) : answer.retryInMs, rest.signal);
      await until(visibility).toBe('visible');
    }
  }

  const refresh = () => {
    rest.abort();
  };
  onScopeDispose(() => {
    stopped = true;
    refresh();
  });
  void poll();

  return {
    value,
    refresh,
    /** The code of the refusal that ended the polling. */
    refusal: computed(() => (failure.value?.kind === 'refused' ? failure.value.problem.code : undefined)),
    /** The message for a passing trouble, during which the value may be stale. */
    trouble: computed(() => (failure.value?.kind === 'unknown' ? `trouble.${failure.value.cause}` : undefined)),
  };
}
