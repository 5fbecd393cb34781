import { refAutoReset } from '@vueuse/core';

/** What was just done. The frame shows it for a while, and a screen reader speaks it. */
export const announcement = refAutoReset('', 6000);

export function announce(text: string) {
  announcement.value = text;
}
