import { computed } from 'vue';
import { useRoute, useRouter } from 'vue-router';

/** A choice that lives in the address, so that a reload, the back button and a shared link all keep it. */
export function useQuery(name: string) {
  const route = useRoute();
  const router = useRouter();
  return computed({
    get: () => {
      const value = route.query[name];
      return typeof value === 'string' ? value : '';
    },
    set: (value) => void router.replace({ query: { ...route.query, [name]: value || undefined } }),
  });
}
