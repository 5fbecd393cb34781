import { answerOf, api } from '../api/client';
import { useLoaded } from '../api/useLoaded';

export const usePartitions = () =>
  useLoaded((signal) => answerOf(api.GET('/api/admin/partitions', { signal })), { restMs: 1000 });
