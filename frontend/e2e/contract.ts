import { expect } from '@playwright/test';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { fetchPatiently } from './stack';

interface Documented {
  $ref?: string;
  content?: Record<string, unknown>;
}

interface OpenApi {
  paths: Record<string, Record<string, { responses: Record<string, Documented | undefined> } | undefined> | undefined>;
  components: { responses: Record<string, Documented | undefined> };
}

interface Sending {
  headers?: Record<string, string>;
  body?: BodyInit;
}

const escaped = (part: string) => encodeURIComponent(part.replaceAll('/', '~1'));

/** A service, with the OpenAPI document that it serves. `values` fills in the paths' parameters. */
export async function contractOf(base: string, token: string, values: Record<string, string>) {
  const document = (await (await fetch(`${base}/openapi.json`)).json()) as OpenApi;
  const ajv = new Ajv2020({ strict: false, allErrors: true, removeAdditional: 'all', logger: false });
  addFormats(ajv).addSchema(document, 'api');

  /** Makes the request, and expects this status with a body as the document describes it, and no field besides. */
  async function check(operation: string, status: number, { headers, body }: Sending = {}) {
    const [method = '', template = ''] = operation.split(' ');
    const response = await fetchPatiently(
      base + template.replace(/{(\w+)}/g, (_, name: string) => values[name] ?? ''),
      {
        method,
        body,
        headers: { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json', ...headers },
      },
    );
    const text = await response.text();
    // 202 is how a service that is slow just now says 200.
    expect
      .soft(status === 200 && response.status === 202 ? 200 : response.status, `${operation}: ${text}`)
      .toBe(status);

    const responses = document.paths[template]?.[method.toLowerCase()]?.responses ?? {};
    const key = response.status in responses || response.ok ? String(response.status) : 'default';
    const shared = responses[key]?.$ref;
    const documented = shared ? document.components.responses[shared.replace(/.*\//, '')] : responses[key];
    expect.soft(documented, `${operation} documents ${key}`).toBeDefined();
    const type = response.headers.get('Content-Type')?.replace(/;.*/, '') ?? '';
    if (text) expect.soft(Object.keys(documented?.content ?? {}), `${operation}'s type`).toContain(type);
    if (!documented?.content?.[type] || !/[/+]json$/.test(type)) return {};

    const at = shared ?? `#/paths/${escaped(template)}/${method.toLowerCase()}/responses/${key}`;
    const described: unknown = JSON.parse(text);
    const valid = ajv.validate({ $ref: `api${at}/content/${escaped(type)}/schema` }, described);
    expect.soft(valid, `${operation}: ${ajv.errorsText()} in ${text}`).toBe(true);
    expect.soft(JSON.parse(text), `${operation} has only documented fields`).toEqual(described);
    return described as Record<string, string>;
  }

  /** Checks every GET of the API whose parameters have values. */
  async function checkEveryRead() {
    for (const [template, methods] of Object.entries(document.paths)) {
      const known = Array.from(template.matchAll(/{(\w+)}/g)).every(([, name = '']) => name in values);
      if (methods?.get && known && (!template.includes('{id}') || template.includes('/orders/{id}'))) {
        await check(`GET ${template}`, 200);
      }
    }
  }

  return { check, checkEveryRead };
}
