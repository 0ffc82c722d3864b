<script setup lang="ts">
import type { Table } from '#shared/presentation/tables.ts';

defineProps<{ table: Table }>();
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
          <td v-for="(cell, column) in cells" :key="column" :data-shade="table.shades?.[row][column]">{{ cell }}</td>
        </tr>
      </component>
    </table>
  </div>
</template>
