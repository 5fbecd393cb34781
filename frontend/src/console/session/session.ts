import { computed, shallowRef, watch } from 'vue';
import { answerOf, api } from '../api/client';
import type { Session } from '../api/schema';
import { keepToken, token } from './token';

export const session = shallowRef<Session>();
export const mayChange = computed(() => session.value?.role === 'admin');

let checked: string | undefined;
watch(token, (current) => {
  if (current !== checked) session.value = undefined;
});

export async function signIn(candidate: string, onDevice?: boolean) {
  const found = await answerOf(api.GET('/api/admin/session', { headers: { Authorization: `Bearer ${candidate}` } }));
  checked = candidate;
  if (candidate !== token.value) keepToken(candidate, onDevice);
  session.value = found;
}
