<script setup lang="ts">
import type { Table } from '#shared/presentation/tables.ts';

/** With `onOpen`, each cell is a button. */
defineProps<{ table: Table; onOpen?: (row: number, column: number) => void }>();
</script>

<template>
  <div class="scroll-x">
    <table class="data-table">
      <thead>
        <tr v-if="table.groups" class="groups">
          <th v-for="(group, index) in table.groups" :key="index" :colspan="group.span">{{ group.title }}</th>
        </tr>
        <tr>
          <th v-for="(title, index) in table.columns" :key="index">{{ title }}</th>
        </tr>
      </thead>
      <component
        :is="part"
        v-for="(rows, part) in { tbody: table.rows, tfoot: table.footer ? [table.footer] : [] }"
        :key="part"
      >
        <tr v-for="([heading, ...cells], row) in rows" :key="row">
          <th>{{ heading }}</th>
          <td v-for="(cell, column) in cells" :key="column" :data-shade="table.shades?.[row][column]">
            <button
              v-if="onOpen"
              :aria-label="`${heading}, ${table.columns[column + 1]}: ${cell}`"
              @click="onOpen(row, column)"
            >
              {{ cell }}
            </button>
            <template v-else>{{ cell }}</template>
          </td>
        </tr>
      </component>
    </table>
  </div>
</template>

<style scoped>
td:has(button) {
  padding: 0;
}
button {
  width: 100%;
  padding: 12px 10px;
  outline-offset: -2px;
}
button:hover {
  box-shadow: inset 0 0 0 1px var(--text);
}
</style>
