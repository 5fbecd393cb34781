import { StorageSerializers, useLocalStorage } from '@vueuse/core';
import { jwtDecode } from 'jwt-decode';
import { api, ask, type Answer } from '../api/client';

interface Shopper {
  token: string;
  /** The merchant's id for this shopper. A guest has none. */
  name?: string;
}

/** Who is shopping, shared by this browser's tabs. */
export const shopper = useLocalStorage<Shopper | null>('flashsale.shopper', null, {
  serializer: StorageSerializers.object,
  flush: 'sync',
});

export function acceptToken(token: string) {
  try {
    shopper.value = { token, name: jwtDecode(token).sub };
  } catch {
    // A mangled link signs nobody in, and the sale's page says so where it matters.
  }
}

export function signOut() {
  shopper.value = null;
}

export async function signInAsGuest(): Promise<Answer<unknown>> {
  const answer = await ask((signal) => api.POST('/api/guests', { signal }));
  // Another tab may have signed in meanwhile, and both must be the same shopper.
  if (answer.kind === 'ok') shopper.value ??= { token: answer.value.token };
  return answer;
}

api.use({
  onRequest({ request, schemaPath }) {
    // The catalog is asked for without a token, so that a shared cache may answer.
    if (shopper.value && schemaPath.includes('/orders'))
      request.headers.set('Authorization', `Bearer ${shopper.value.token}`);
  },
  onResponse({ request, response }) {
    if (response.status === 401 && request.headers.get('Authorization') === `Bearer ${shopper.value?.token ?? ''}`)
      signOut();
  },
});
