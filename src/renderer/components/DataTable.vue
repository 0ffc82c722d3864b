<script setup lang="ts">
import { ElPagination } from 'element-plus';
import { computed, ref } from 'vue';
import type { Table } from '#shared/presentation/tables.ts';

/** More rows than this at once would hold up the screen. */
const PAGE_ROWS = 60;

/** With `onOpen`, each cell is a button. */
const { table } = defineProps<{ table: Table; onOpen?: (row: number, column: number) => void }>();
const page = ref(1);
const firstRow = computed(() => (Math.min(page.value, Math.ceil(table.rows.length / PAGE_ROWS)) - 1) * PAGE_ROWS);
const parts = computed(() => ({
  tbody: table.rows.slice(firstRow.value, firstRow.value + PAGE_ROWS),
  tfoot: table.footer ? [table.footer] : [],
}));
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
      <component :is="part" v-for="(rows, part) in parts" :key="part">
        <tr v-for="([heading, ...cells], row) in rows" :key="row">
          <th>{{ heading }}</th>
          <td v-for="(cell, column) in cells" :key="column" :data-shade="table.shades?.[firstRow + row][column]">
            <button
              v-if="onOpen"
              :aria-label="`${heading}, ${table.columns[column + 1]}: ${cell}`"
              @click="onOpen(firstRow + row, column)"
            >
              {{ cell }}
            </button>
            <template v-else>{{ cell }}</template>
          </td>
        </tr>
      </component>
    </table>
    <ElPagination
      v-model:current-page="page"
      size="small"
      layout="->, prev, pager, next"
      hide-on-single-page
      :page-size="PAGE_ROWS"
      :total="table.rows.length"
    />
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
