import { useLocalStorage } from '@vueuse/core';
import { jwtDecode, type JwtPayload } from 'jwt-decode';
import { computed } from 'vue';
import { api, ask, type Answer, type Call } from '../api/client';

const storedToken = (key: string) => useLocalStorage<string | null>(key, null, { flush: 'sync' });

// Kept apart, so that signing in does not lose the only key to a guest's orders.
const merchantToken = storedToken('flashsale.token');
export const guestToken = storedToken('flashsale.guest');

export const choseToSignOut = useLocalStorage('flashsale.signedOut', false, { writeDefaults: false });

function claimsIn(token: string) {
  try {
    return jwtDecode<JwtPayload & { name?: string; preferred_username?: string }>(token);
  } catch {
    // A mangled link signs nobody in, and the sale's page says so where it matters.
    return undefined;
  }
}

/** Who is shopping, in all of this browser's tabs. `name` is the merchant's id for them; a guest has none. */
export const shopper = computed<{ token: string; name?: string; label?: string } | undefined>(() => {
  const token = merchantToken.value;
  const claims = token ? claimsIn(token) : undefined;
  if (token && claims?.sub)
    return { token, name: claims.sub, label: claims.name ?? claims.preferred_username ?? claims.sub };
  return guestToken.value ? { token: guestToken.value } : undefined;
});

export function acceptToken(token: string) {
  merchantToken.value = token;
  choseToSignOut.value = false;
}

export function signOut() {
  merchantToken.value = null;
  choseToSignOut.value = true;
}

async function signInAsGuest() {
  const answer = await ask((signal) => api.POST('/api/guests', { signal }));
  // Another tab may have signed in meanwhile, and both must be the same shopper.
  if (answer.kind === 'ok') guestToken.value ??= answer.value.token;
  return answer;
}

/** Asks something of a sale, making a newcomer a guest first. */
export async function askAsShopper<T>(call: Call<T>): Promise<Answer<T>> {
  const wasGuest = shopper.value && !shopper.value.name;
  if (!shopper.value) {
    const guest = await signInAsGuest();
    if (guest.kind !== 'ok') return guest;
  }
  const answer = await ask(call);
  if (answer.kind === 'refused' && answer.problem.code === 'unauthenticated') {
    // A sale's 401 also means "no guests here". This request tells whether the token has lapsed, and then forgets it.
    await ask((signal) => api.GET('/api/orders', { signal }));
    // A guest whose token has lapsed simply becomes a new guest.
    if (wasGuest && !shopper.value) return askAsShopper(call);
  }
  return answer;
}

api.use({
  onRequest({ request, schemaPath }) {
    // The catalog is asked for without a token, so that a shared cache may answer.
    if (shopper.value && /\/(orders|challenges|passes|place)/.test(schemaPath))
      request.headers.set('Authorization', `Bearer ${shopper.value.token}`);
  },
  onResponse({ request, response, schemaPath }) {
    if (response.status !== 401 || !schemaPath.startsWith('/api/orders')) return;
    for (const token of [merchantToken, guestToken]) {
      if (request.headers.get('Authorization') === `Bearer ${token.value ?? ''}`) token.value = null;
    }
  },
});
