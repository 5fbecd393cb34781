import { computed, reactive, ref } from 'vue';

export interface Turner {
  index: number;
  hasNext: boolean;
  total?: number;
  back: () => unknown;
  forward: () => unknown;
}

/** Shows a long list a page at a time, since ten thousand rows would freeze the browser. */
export function useSlices<T>(list: () => readonly T[], size = 25) {
  const wanted = ref(0);
  const total = computed(() => Math.max(1, Math.ceil(list().length / size)));
  const index = computed(() => Math.min(wanted.value, total.value - 1));
  return reactive({
    index,
    total,
    rows: computed(() => list().slice(index.value * size, (index.value + 1) * size)),
    hasNext: computed(() => index.value + 1 < total.value),
    back: () => (wanted.value = index.value - 1),
    forward: () => (wanted.value = index.value + 1),
    reveal: (row: number) => (wanted.value = Math.floor(row / size)),
  });
}

/** The rows in which one of the texts holds what was typed. */
export function matching<T>(rows: readonly T[], typed: string, textsOf: (row: T) => string[]): readonly T[] {
  const sought = typed.trim().toLowerCase();
  return sought ? rows.filter((row) => textsOf(row).some((text) => text.toLowerCase().includes(sought))) : rows;
}
