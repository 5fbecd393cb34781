import { useLocalStorage } from '@vueuse/core';
import { jwtDecode } from 'jwt-decode';
import { computed } from 'vue';
import { api, ask, type Answer } from '../api/client';

const storedToken = (key: string) => useLocalStorage<string | null>(key, null, { flush: 'sync' });

// Kept apart, so that signing in does not lose the only key to a guest's orders.
const merchantToken = storedToken('flashsale.token');
export const guestToken = storedToken('flashsale.guest');

function nameIn(token: string) {
  try {
    return jwtDecode(token).sub;
  } catch {
    // A mangled link signs nobody in, and the sale's page says so where it matters.
    return undefined;
  }
}

/** Who is shopping, in all of this browser's tabs. `name` is the merchant's id for them; a guest has none. */
export const shopper = computed<{ token: string; name?: string } | undefined>(() => {
  const name = merchantToken.value && nameIn(merchantToken.value);
  if (merchantToken.value && name) return { token: merchantToken.value, name };
  return guestToken.value ? { token: guestToken.value } : undefined;
});

export function acceptToken(token: string) {
  merchantToken.value = token;
}

export function signOut() {
  merchantToken.value = null;
}

export async function signInAsGuest(): Promise<Answer<unknown>> {
  const answer = await ask((signal) => api.POST('/api/guests', { signal }));
  // Another tab may have signed in meanwhile, and both must be the same shopper.
  if (answer.kind === 'ok') guestToken.value ??= answer.value.token;
  return answer;
}

/** Forgets the token if the shop no longer accepts it. A purchase's 401 cannot tell: it also means "no guests here". */
export const verifyToken = () => ask((signal) => api.GET('/api/orders', { signal }));

api.use({
  onRequest({ request, schemaPath }) {
    // The catalog is asked for without a token, so that a shared cache may answer.
    if (shopper.value && schemaPath.includes('/orders'))
      request.headers.set('Authorization', `Bearer ${shopper.value.token}`);
  },
  onResponse({ request, response, schemaPath }) {
    if (response.status !== 401 || !schemaPath.startsWith('/api/orders')) return;
    for (const token of [merchantToken, guestToken]) {
      if (request.headers.get('Authorization') === `Bearer ${token.value ?? ''}`) token.value = null;
    }
  },
});
