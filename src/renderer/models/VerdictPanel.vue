<script setup lang="ts">
import { computed } from 'vue';
import type { Skipped } from '#shared/contract/dataset.ts';
import type { Table } from '#shared/presentation/tables.ts';
import type { Verdict } from '#shared/model.ts';
import { t } from '../app/i18n.ts';
import DataTable from '../components/DataTable.vue';
import SkippedList from '../components/SkippedList.vue';

const MOST_SHOWN = 500;

const { folder, results } = defineProps<{ folder: string; results: Verdict[]; skipped: Skipped[] }>();

const gangue = computed(() => results.filter(({ label }) => label === 'gangue').length);
const table = computed((): Table => ({
  columns: [folder, t('models.verdict'), t('models.score')],
  rows: results
    .slice(0, MOST_SHOWN)
    .map(({ file, label, score }) => [file.slice(folder.length + 1), t(`label.${label}`), score.toFixed(4)]),
}));
</script>

<template>
  <section class="panel">
    <h2>{{ t('models.verdicts', { coal: results.length - gangue, gangue }) }}</h2>
    <SkippedList :skipped="skipped" />
    <DataTable :table="table" />
    <p v-if="results.length > MOST_SHOWN" class="muted">
      {{ t('app.andMore', { count: results.length - MOST_SHOWN }) }}
    </p>
  </section>
</template>
