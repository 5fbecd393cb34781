<script setup lang="ts">
import { useI18n } from 'vue-i18n';

defineProps<{
  label: string;
  /** Keys under `columns` in the messages. One that starts with # heads numbers, and an empty one buttons or bars. */
  columns: string[];
  /** A text to show in place of the table. */
  empty?: string | false;
}>();
const { t } = useI18n();
</script>

<template>
  <p v-if="empty" class="card empty" role="status">{{ empty }}</p>
  <div v-else class="card scroller" role="region" :aria-label="label" tabindex="0">
    <table>
      <thead>
        <tr>
          <template v-for="(column, index) in columns" :key="index">
            <th v-if="column" scope="col" :class="{ number: column.startsWith('#') }">
              {{ t(`columns.${column.replace('#', '')}`) }}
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
</style>
