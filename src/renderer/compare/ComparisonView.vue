<script setup lang="ts">
import { ElButton } from 'element-plus';
import { computed } from 'vue';
import { REPORT_EXTENSIONS } from '#shared/contract/experiments.ts';
import { cautionsAbout } from '#shared/presentation/cautions.ts';
import { figuresOf } from '#shared/presentation/charts.ts';
import { confusionTables, factsOf, parameterTable, runTable, summaryTable } from '#shared/presentation/tables.ts';
import type { Comparison } from '#shared/results.ts';
import { showDone } from '../app/feedback.ts';
import { call } from '../app/host.ts';
import { language, t } from '../app/i18n.ts';
import { goTo } from '../app/navigation.ts';
import { choosePath } from '../app/paths.ts';
import CautionList from '../components/CautionList.vue';
import DataTable from '../components/DataTable.vue';
import FactList from '../components/FactList.vue';
import FigurePanel from '../components/FigurePanel.vue';
import { usePipelineSettings } from '../components/pipeline-settings.ts';

const { comparison } = defineProps<{ comparison: Comparison }>();
const pipeline = usePipelineSettings();
const figures = computed(() => figuresOf(comparison, t));

async function save(extension: (typeof REPORT_EXTENSIONS)[number]): Promise<void> {
  const { id } = comparison;
  const path = await choosePath('save', t(`compare.save.${extension}`), { extension, name: `comparison-${id}` });
  if (!path) return;
  await call('comparisons.saveReport', { id, path, language: language.value });
  showDone(t('app.saved', { path }));
}

function makeModel(): void {
  const { recipe, split, tuning, aim } = structuredClone(comparison.settings);
  pipeline.settings = { recipe, split, tuning, aim };
  goTo('models');
}
</script>

<template>
  <section class="panel">
    <div class="row">
      <h1 class="grow">{{ t('compare.heading', { id: comparison.id }) }}</h1>
      <ElButton v-for="extension in REPORT_EXTENSIONS" :key="extension" @click="save(extension)">
        {{ t(`compare.save.${extension}`) }}
      </ElButton>
      <ElButton @click="makeModel">{{ t('compare.toModel') }}</ElButton>
    </div>
    <CautionList :cautions="cautionsAbout(comparison.data, comparison.settings.split)" />
    <FactList class="two-across" :facts="factsOf(comparison, t)" />
    <DataTable :table="summaryTable(comparison, t)" />
    <p class="muted">{{ t('result.summaryNote', { runs: comparison.runs.length }) }}</p>
  </section>
  <div class="pair">
    <FigurePanel v-for="figure in figures" :key="figure.title" :figure="figure" />
    <section class="panel">
      <h2>{{ t('result.confusion') }}</h2>
      <div class="confusions">
        <DataTable v-for="table in confusionTables(comparison, t)" :key="table.columns[0]" :table="table" />
      </div>
    </section>
  </div>
  <section class="panel">
    <h2>{{ t('result.runTable') }}</h2>
    <DataTable :table="runTable(comparison, t)" />
  </section>
  <section class="panel">
    <h2>{{ t('result.parameters') }}</h2>
    <p class="muted">{{ t('result.parametersNote') }}</p>
    <DataTable :table="parameterTable(comparison, t)" />
  </section>
</template>

<style scoped>
.two-across {
  grid-template-columns: repeat(2, max-content auto);
}
.confusions {
  gap: 14px;
  font-size: 12px;
}
.confusions :deep(th) {
  padding-inline: 4px;
}
.confusions :deep(th:not(:first-child)) {
  white-space: normal;
}
</style>
