import { computed, reactive, ref, watch } from 'vue';
import { serverTimeMs } from '../api/serverTime';
import { useLoaded } from '../api/useLoaded';
import { useQuery } from '../parts/useQuery';
import { listSales } from './sales';

/** A sale this near its start is already the one to watch. */
const IMMINENT_MS = 30_000;

/** The sale in the address, or else the latest to start. With `follow`, a later one takes its place when it starts. */
export function useChosenSale({ follow = false } = {}) {
  const asked = useQuery('sale');
  const sales = useLoaded(listSales, { restMs: follow ? 2000 : undefined });
  const latest = ref<string>();
  watch(
    () => sales.value,
    (all = []) => {
      const started = all.find((sale) => Date.parse(sale.startsAt) <= serverTimeMs.value + IMMINENT_MS);
      latest.value = (started ?? all.at(-1))?.id;
    },
  );
  const id = computed(() => asked.value || latest.value);
  const summary = computed(() => sales.value?.find((sale) => sale.id === id.value));
  return reactive({ asked, sales, id, summary });
}
