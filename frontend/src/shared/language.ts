import { useLocalStorage } from '@vueuse/core';
import { computed, watchEffect } from 'vue';
import { createI18n } from 'vue-i18n';
import { formatMoney } from './money';

export type Language = 'en' | 'zh-Hans';

const chosen = useLocalStorage('flashsale.language', '', { writeDefaults: false });

/** The visitor's choice, or else the browser's. */
export const language = computed<Language>({
  get: () => ((chosen.value || navigator.language).startsWith('zh') ? 'zh-Hans' : 'en'),
  set: (value) => (chosen.value = value),
});

/** The browser's regional form of the language if it has one, so that en-GB keeps its dates. */
export const locale = computed(
  () => navigator.languages.find((tag) => tag.startsWith(language.value.slice(0, 2))) ?? language.value,
);

interface Messages {
  [key: string]: string | Messages;
}

export function translations(messages: Record<Language, Messages>) {
  const i18n = createI18n({ legacy: false, messages });
  watchEffect(() => {
    i18n.global.locale.value = language.value;
    document.documentElement.lang = language.value;
  });
  return i18n;
}

export const money = (minor: number, currency: string) => formatMoney(minor, currency, locale.value);

export const count = (value: number) => value.toLocaleString(locale.value);

/** A moment in the visitor's own time zone, which it names. */
export const moment = (iso: string) =>
  new Date(iso).toLocaleString(locale.value, {
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  });
