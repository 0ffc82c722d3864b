<script setup lang="ts">
import { computed } from 'vue';
import type { Decision, Verdict } from '#shared/model.ts';
import type { Table } from '#shared/presentation/tables.ts';
import { t } from '../app/i18n.ts';
import { VERDICT_COLOURS, verdictName } from '../app/verdicts.ts';
import DataTable from '../components/DataTable.vue';
import PictureTile from '../components/PictureTile.vue';
import SkippedList from '../components/SkippedList.vue';
import { MOST_SHOWN, type Trial } from './dropped.ts';

const { trial } = defineProps<{ trial: Trial }>();

const decisionOf = ({ unknown, label }: Verdict): Decision => (unknown ? 'unknown' : label);
const shown = computed(() =>
  trial.results.slice(0, MOST_SHOWN).map((verdict) => ({ ...verdict, decision: decisionOf(verdict) })),
);
const count = (wanted: Decision): number => trial.results.filter((verdict) => decisionOf(verdict) === wanted).length;

function tableOf(folder: string): Table {
  return {
    columns: [folder, t('models.verdict'), t('models.score')],
    rows: shown.value.map(({ file, decision, score }) => [
      file.slice(folder.length).replace(/^[\\/]/, ''),
      verdictName(decision),
      score.toFixed(4),
    ]),
  };
}
</script>

<template>
  <div>
    <h2>{{ t('models.verdicts', { coal: count('coal'), gangue: count('gangue'), unknown: count('unknown') }) }}</h2>
    <p class="muted">{{ t('models.unknownNote') }}</p>
  </div>
  <SkippedList :skipped="trial.skipped" />
  <DataTable v-if="trial.folder" :table="tableOf(trial.folder)" />
  <div v-else class="tiles">
    <figure
      v-for="({ file, decision, score, pictureUrl }, at) in shown"
      :key="at"
      :style="{ '--tint': VERDICT_COLOURS[decision] }"
      :title="file"
    >
      <PictureTile :source="pictureUrl ?? ''" :caption="verdictName(decision)" :remark="score.toFixed(4)" />
      <figcaption class="muted">{{ file }}</figcaption>
    </figure>
  </div>
  <p v-if="trial.results.length > MOST_SHOWN" class="muted">
    {{ t('app.andMore', { count: trial.results.length - MOST_SHOWN }) }}
  </p>
</template>

<style scoped>
figure {
  margin: 0;
}
figcaption {
  overflow: hidden;
  font-size: 11px;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
