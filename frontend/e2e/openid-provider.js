// A real OpenID provider for tests: node e2e/openid-provider.js PORT SHOP_URL
//
// Prints its issuer once it listens (port 0 takes a free one), and ends when its standard input closes. Anyone may sign
// in under any name, which becomes their `sub`. Every start makes a new key, so a restart is a key rotation.
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import Provider from 'oidc-provider';

const LOGIN_PAGE = `<!doctype html><html lang="en"><title>Sign in</title>
<form method="post"><label>Name <input name="login" required></label> <button>Sign in</button></form></html>`;

const [port, shopUrl] = process.argv.slice(2);
const server = createServer().listen(Number(port), '127.0.0.1');
await once(server, 'listening');
const issuer = `http://127.0.0.1:${server.address().port}`;

const key = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ format: 'jwk' });
const provider = new Provider(issuer, {
  clients: ['flashsale-shop', 'another-app'].map((id) => ({
    client_id: id,
    token_endpoint_auth_method: 'none',
    redirect_uris: [`${shopUrl}/signed-in`],
  })),
  clientBasedCORS: (_context, origin) => origin === new URL(shopUrl).origin,
  cookies: { keys: [randomUUID()] },
  // The built-in pages load a font from the Internet.
  features: { devInteractions: { enabled: false } },
  findAccount: (_context, sub) => ({ accountId: sub, claims: () => ({ sub }) }),
  jwks: { keys: [{ ...key, kid: randomUUID() }] },
  ttl: { AccessToken: 3600, Grant: 3600, IdToken: 3600, Interaction: 3600, Session: 3600 },
});

async function signIn(request, response) {
  if (request.method === 'GET') return response.setHeader('Content-Type', 'text/html').end(LOGIN_PAGE);
  const accountId = new URLSearchParams(await text(request)).get('login');
  const { params } = await provider.interactionDetails(request, response);
  const grant = new provider.Grant({ accountId, clientId: params.client_id });
  grant.addOIDCScope(params.scope);
  const consent = { grantId: await grant.save() };
  return provider.interactionFinished(request, response, { login: { accountId }, consent });
}

const serve = provider.callback();
server.on('request', (request, response) =>
  (request.url.startsWith('/interaction/') ? signIn : serve)(request, response),
);
process.stdin.on('end', () => process.exit()).resume();
console.log(issuer);
