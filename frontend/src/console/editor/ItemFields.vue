<script setup lang="ts">
import { computed, nextTick, ref, shallowRef, useId, useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import DataTable from '../parts/DataTable.vue';
import PageTurner from '../parts/PageTurner.vue';
import { matching, useSlices } from '../parts/useSlices';
import ItemsHead from '../sales/ItemsHead.vue';
import { blankItem, type DraftItem } from './draft';
import ItemImport from './ItemImport.vue';
import PictureField from './PictureField.vue';
import { useDraft } from './useSaleForm';

const CELLS = [
  { name: 'sku', field: 'sku', mode: 'text' },
  { name: 'title', field: 'title', mode: 'text' },
  { name: 'price', field: 'priceMinor', mode: 'decimal' },
  { name: 'stock', field: 'stock', mode: 'numeric' },
] as const;

const { t } = useI18n();
const { draft, mistake } = useDraft();
const id = useId();
const section = useTemplateRef<HTMLElement>('section');
const adder = useTemplateRef<HTMLElement>('adder');

// Not searched again as a row is typed in, which would take that row from under the cursor.
const sought = ref('');
const found = shallowRef<readonly { item: DraftItem; index: number }[]>([]);
const numbered = computed(() => draft.items.map((item, index) => ({ item, index })));
watch(
  [numbered, sought],
  () => (found.value = matching(numbered.value, sought.value, ({ item }) => [item.sku, item.title])),
  { immediate: true, flush: 'sync' },
);
const slices = useSlices(() => found.value);

function show(index: number) {
  sought.value = '';
  slices.reveal(index);
}

async function add() {
  draft.items = [...draft.items, blankItem()];
  show(draft.items.length - 1);
  await nextTick();
  section.value?.querySelector<HTMLElement>('tbody tr:last-child input')?.focus();
}

function remove(item: DraftItem) {
  draft.items = draft.items.filter((other) => other !== item);
  adder.value?.focus();
}

defineExpose({
  /** Turns to the page of the item that a field's path names. */
  reveal(field = '') {
    const index = /^items\[(\d+)]/.exec(field)?.[1];
    if (index) show(Number(index));
  },
});
</script>

<template>
  <section ref="section" class="stack">
    <ItemsHead v-model="sought" :total="draft.items.length">
      <button ref="adder" type="button" class="button" @click="add">{{ t('editor.addItem') }}</button>
    </ItemsHead>
    <DataTable
      :label="t('columns.items')"
      :columns="['sku', 'title', 'price', 'stock', 'picture', '']"
      :empty="!found.length && t('noMatch')"
    >
      <tr v-for="{ item, index } in slices.rows" :key="item.key">
        <td v-for="{ name, field, mode } in CELLS" :key="name" :class="name">
          <input
            v-model.trim="item[name]"
            :inputmode="mode"
            :placeholder="name === 'price' ? draft.currency : undefined"
            :aria-label="t('editor.cell', { column: t(`columns.${name}`), row: index + 1 })"
            :aria-invalid="!!mistake(`items[${index}].${field}`)"
            :aria-describedby="`${id}-${index}-${name}`"
          />
          <p :id="`${id}-${index}-${name}`" class="mistake">{{ mistake(`items[${index}].${field}`) }}</p>
        </td>
        <td><PictureField v-model="item.image" :of="t('editor.row', { row: index + 1 })" /></td>
        <td class="number">
          <button v-if="draft.items.length > 1" type="button" class="plain" @click="remove(item)">
            {{ t('editor.remove') }} <span class="unseen">{{ t('editor.row', { row: index + 1 }) }}</span>
          </button>
        </td>
      </tr>
    </DataTable>
    <PageTurner :of="slices" />
    <ItemImport @imported="show(0)" />
  </section>
</template>

<style scoped>
section {
  --gap: 0.75rem;
}
td {
  padding: 0.4rem 0.75rem;
  vertical-align: top;
  &:first-child {
    padding-inline-start: 1.25rem;
  }
  &:has(> input) {
    min-width: 8rem;
    padding-inline-end: 0;
    white-space: normal;
  }
  &.title {
    width: 35%;
    min-width: 14rem;
  }
}
</style>
