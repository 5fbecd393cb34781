import createClient from 'openapi-fetch';
import { forgetToken, token } from '../session/token';
import type { paths } from './schema';
import { serverTimeMs } from './serverTime';

export const api = createClient<paths>();

const bearer = () => `Bearer ${token.value ?? ''}`;
api.use({
  onRequest({ request }) {
    if (!request.headers.has('Authorization')) request.headers.set('Authorization', bearer());
  },
  onResponse({ request, response }) {
    serverTimeMs.value = Date.parse(response.headers.get('Date') ?? '') || Date.now();
    if (response.status === 401 && request.headers.get('Authorization') === bearer()) forgetToken();
  },
});

interface Cause {
  code: string;
  detail?: string;
  field?: string;
}

/** Why something was not done: a problem document of the back office, or a cause found in the browser. */
export class Trouble extends Error {
  constructor(readonly problem: Cause) {
    super(problem.detail ?? problem.code);
  }

  /** Whether trying again may help. */
  get passing() {
    return ['busy', 'unreachable', 'internal_error'].includes(this.problem.code);
  }
}

/** What a call answered with. Anything but a success is thrown as a Trouble. */
export async function answerOf<T>(call: Promise<{ data?: T; error?: Partial<Cause>; response: Response }>): Promise<T> {
  const { data, error, response } = await call.catch(() => {
    throw new Trouble({ code: 'unreachable' });
  });
  if (response.ok) return data as T;
  // A proxy's error page has no code.
  throw new Trouble(error?.code ? { ...error, code: error.code } : { code: 'unreachable' });
}

/** Lets a fault of the console itself go on to the browser's error log. */
export function troubleIn(error: unknown): Trouble {
  if (error instanceof Trouble) return error;
  throw error;
}
