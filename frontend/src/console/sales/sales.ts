import { answerOf, api, Trouble } from '../api/client';
import type { Sale, SaleRequest, SaleSummary } from '../api/schema';

const MOST_SALES = 10_000;

export const pathOf = (sale: string) => ({ path: { sale } });

export const readSale = (id: string, signal: AbortSignal) =>
  answerOf(api.GET('/api/admin/sales/{sale}', { params: pathOf(id), signal }));

/** The latest start first. */
export async function listSales(signal: AbortSignal): Promise<SaleSummary[]> {
  const sales: SaleSummary[] = [];
  let after: string | undefined;
  do {
    const page = await answerOf(api.GET('/api/admin/sales', { params: { query: { limit: 1000, after } }, signal }));
    sales.push(...page.sales);
    after = page.next ?? undefined;
  } while (after && sales.length < MOST_SALES);
  return sales;
}

interface ApiDocument {
  components: { schemas: Record<'SaleRequest' | 'ItemRequest', { properties: object }> };
}

/**
 * Leaves out the counts that came with a sale, which the back office would refuse. Its own description says what stays,
 * so that a setting which the console has no field for is not reset by an edit.
 */
async function writablePartOf(sale: SaleRequest): Promise<SaleRequest> {
  const document = await fetch('/openapi.json')
    .then((response) => response.json() as Promise<ApiDocument>)
    .catch(() => Promise.reject(new Trouble({ code: 'unreachable' })));
  const { SaleRequest, ItemRequest } = document.components.schemas;
  const only = <T extends object>(fields: object, of: T) =>
    Object.fromEntries(Object.entries(of).filter(([name]) => name in fields)) as T;
  return { ...only(SaleRequest.properties, sale), items: sale.items.map((item) => only(ItemRequest.properties, item)) };
}

/** `version` is the one that was edited, or 0 for a new sale. Without it, whatever is stored is replaced. */
export async function saveSale(id: string, sale: SaleRequest, version?: number): Promise<Sale> {
  const header = { 'If-Match': version === undefined ? undefined : `"${version}"` };
  const body = await writablePartOf(sale);
  return answerOf(api.PUT('/api/admin/sales/{sale}', { params: { ...pathOf(id), header }, body }));
}
