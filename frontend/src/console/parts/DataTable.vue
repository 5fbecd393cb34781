<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';

const props = defineProps<{
  label: string;
  /** Keys under `columns` in the messages. One that starts with # heads numbers, and an empty one buttons or bars. */
  columns: string[];
  /** A text to show in place of the table. */
  empty?: string | false;
}>();
const { t } = useI18n();

const headings = computed(() => props.columns.map((column) => column && t(`columns.${column.replace('#', '')}`)));
const labels = computed(() =>
  Object.fromEntries(
    headings.value.map((text, index) => [`--label-${index + 1}`, text ? JSON.stringify(text) : 'none']),
  ),
);
</script>

<template>
  <p v-if="empty" class="card empty" role="status">{{ empty }}</p>
  <div v-else class="card scroller" role="region" :aria-label="label" tabindex="0">
    <table :style="labels">
      <thead>
        <tr>
          <template v-for="(column, index) in columns" :key="index">
            <th v-if="column" scope="col" :class="{ number: column.startsWith('#') }">
              {{ headings[index] }}
            </th>
            <td v-else />
          </template>
        </tr>
      </thead>
      <tbody>
        <slot />
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.scroller {
  position: relative;
  overflow-x: auto;
}
thead td {
  border: 0;
}

/* On a phone each row is a block, and each cell but the first carries its column's heading. */
@media (width < 40rem) {
  thead {
    display: none;
  }
  tbody :deep(tr) {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem 1.4rem;
    padding: 0.85rem 1rem;
    + tr {
      border-top: 1px solid var(--line);
    }
    > td:nth-child(n) {
      width: auto;
      min-width: 0;
      padding: 0;
      border: 0;
      text-align: start;
      white-space: normal;
      &::before {
        content: var(--label);
        display: block;
        color: var(--muted);
        font-size: 0.8rem;
      }
    }
    > td:first-child {
      flex-basis: 100%;
    }
    > td:has(> input) {
      flex: 1 1 40%;
      align-self: start;
    }
    > td:first-child:has(> input) {
      --label: var(--label-1);
    }
    > :nth-child(2) {
      --label: var(--label-2);
    }
    > :nth-child(3) {
      --label: var(--label-3);
    }
    > :nth-child(4) {
      --label: var(--label-4);
    }
    > :nth-child(5) {
      --label: var(--label-5);
    }
    > :nth-child(6) {
      --label: var(--label-6);
    }
    > :nth-child(7) {
      --label: var(--label-7);
    }
  }
}
</style>
