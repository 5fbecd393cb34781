import { readonly, ref } from 'vue';
import { api, ask } from '../api/client';

const TICK_MS = 100;
const SLEEP_MS = 2000;

const now = ref<number>();

/** The server's time in milliseconds, once it is known. The device's own clock plays no part in it. */
export const serverNow = readonly(now);

export function keepServerTime() {
  let offsetMs: number | undefined;
  let deviceOffsetMs = 0;
  let asking = false;

  async function synchronise() {
    asking = true;
    const answer = await ask((signal) => api.GET('/api/time', { signal }));
    if (answer.kind !== 'ok') {
      setTimeout(() => void synchronise(), answer.kind === 'unknown' ? answer.retryInMs : SLEEP_MS);
      return;
    }
    // The answer's time in transit is not added, so this clock never runs ahead and never opens a sale early.
    offsetMs = Date.parse(answer.value.now) - performance.now();
    deviceOffsetMs = Date.now() - performance.now();
    asking = false;
    tick();
  }

  function tick() {
    if (offsetMs !== undefined) now.value = performance.now() + offsetMs;
    // performance.now() stands still while the device sleeps, which shows as a jump against the device's clock.
    if (!asking && Math.abs(Date.now() - performance.now() - deviceOffsetMs) > SLEEP_MS) void synchronise();
  }

  void synchronise();
  setInterval(tick, TICK_MS);
}

/** Whole seconds until a time, rounded up so that zero means that it has come. */
export const secondsUntil = (iso: string, nowMs: number) => Math.max(0, Math.ceil((Date.parse(iso) - nowMs) / 1000));
