import { useLocalStorage, useSessionStorage } from '@vueuse/core';
import { computed } from 'vue';

const KEY = 'flashsale.console.token';
const ofTab = useSessionStorage<string | null>(KEY, null);
const ofDevice = useLocalStorage<string | null>(KEY, null);

export const token = computed(() => ofTab.value ?? ofDevice.value);

/** A token is forgotten with its tab, unless its owner asks for more. */
export function keepToken(value: string, onDevice = false) {
  ofTab.value = onDevice ? null : value;
  if (onDevice) ofDevice.value = value;
}

export function forgetToken() {
  ofTab.value = ofDevice.value = null;
}
