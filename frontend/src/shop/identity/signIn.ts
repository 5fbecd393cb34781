import { shallowRef } from 'vue';
import { api, ask } from '../api/client';
import { insist } from '../api/insist';

/** The merchant's OpenID provider, once it is known that there is one. */
export const provider = shallowRef<{ issuer: string; clientId: string }>();

export const providerKnown = insist(
  () => ask((signal) => api.GET('/api/sign-in', { signal })),
  new AbortController().signal,
).then((answer) => {
  const { issuer, clientId } = answer.kind === 'ok' ? answer.value : {};
  if (issuer && clientId) provider.value = { issuer, clientId };
});

/** Most visits never need the protocol's code. */
export const openId = () => import('./openId');
