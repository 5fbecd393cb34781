import { OidcClient, WebStorageStateStore } from 'oidc-client-ts';
import { choseToSignOut } from './shopper';

interface Provider {
  issuer: string;
  clientId: string;
}

const clientOf = ({ issuer, clientId }: Provider) =>
  new OidcClient({
    authority: issuer,
    client_id: clientId,
    redirect_uri: `${location.origin}/signed-in`,
    scope: 'openid profile',
    requestTimeoutInSeconds: 15,
    stateStore: new WebStorageStateStore({ store: sessionStorage }),
  });

/** Sends the browser to the provider, for an authorization code with PKCE. */
export async function leaveToSignIn(provider: Provider, returnTo: string) {
  const request = await clientOf(provider).createSigninRequest({
    state: returnTo,
    nonce: crypto.randomUUID(),
    // The provider's own session would otherwise sign the next person at this device in as the last.
    prompt: choseToSignOut.value ? 'login' : undefined,
  });
  location.assign(request.url);
}

/** Trades the code in the address for a token, and recalls the path from which the shopper left. */
export async function finishSigningIn(provider: Provider, address: string) {
  const { id_token: token, userState } = await clientOf(provider).processSigninResponse(address);
  if (!token) throw new Error('The provider sent no ID token');
  return { token, returnTo: String(userState) };
}
