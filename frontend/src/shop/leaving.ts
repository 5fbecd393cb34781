import { onScopeDispose } from 'vue';

/** A signal that aborts when the shopper leaves the page. */
export function useLeaving() {
  const leaving = new AbortController();
  onScopeDispose(() => {
    leaving.abort();
  });
  return leaving.signal;
}
