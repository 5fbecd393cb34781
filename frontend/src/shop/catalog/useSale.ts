import { api, ask, POLL_MS } from '../api/client';
import { usePolled } from '../api/usePolled';

export const loadSale = (sale: string) =>
  ask((signal) => api.GET('/api/sales/{sale}', { params: { path: { sale } }, signal }));

export const useSale = (id: string) => usePolled({ load: () => loadSale(id), restMs: () => POLL_MS });

export const useSales = (restMs: number) =>
  usePolled({ load: () => ask((signal) => api.GET('/api/sales', { signal })), restMs: () => restMs });
