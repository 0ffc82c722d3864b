<script setup lang="ts">
import { ElButton, ElCheckbox, ElCheckboxGroup, ElInputNumber } from 'element-plus';
import { computed } from 'vue';
import { METHOD_NAMES, METHODS } from '#shared/experiment.ts';
import { convergenceFigure } from '#shared/presentation/charts.ts';
import { recipeNameOf } from '#shared/recipe.ts';
import { t } from '../app/i18n.ts';
import { useStation } from '../app/station.ts';
import FigurePanel from '../components/FigurePanel.vue';
import JobProgress from '../components/JobProgress.vue';
import NextStep from '../components/NextStep.vue';
import PipelineFields from '../components/PipelineFields.vue';
import StoredList from '../components/StoredList.vue';
import ComparisonView from './ComparisonView.vue';
import { useCompare } from './store.ts';

const station = useStation();
const compare = useCompare();
const job = computed(() => station.job('compare'));
const entries = computed(() =>
  (compare.headings ?? []).map(({ id, createdAt, settings: { recipe, split, runs } }) => ({
    id,
    createdAt,
    heading: t('compare.heading', { id }),
    detail: t('compare.entry', {
      recipe: t(`recipe.${recipeNameOf(recipe)}`),
      mode: t(`splitMode.${split.mode}`),
      runs,
    }),
  })),
);
</script>

<template>
  <div class="screen side-left">
    <div class="column">
      <section class="panel">
        <h2>{{ t('compare.new') }}</h2>
        <PipelineFields>
          <span>{{ t('compare.runs') }}</span>
          <ElInputNumber
            v-model="compare.runs"
            :min="1"
            :precision="0"
            controls-position="right"
            :aria-label="t('compare.runs')"
          />
          <span>{{ t('compare.methods') }}</span>
          <ElCheckboxGroup v-model="compare.methods" class="methods" :min="1" :aria-label="t('compare.methods')">
            <ElCheckbox v-for="method in METHODS" :key="method" :value="method" :label="METHOD_NAMES[method]" />
          </ElCheckboxGroup>
        </PipelineFields>
        <ElButton type="primary" size="large" :disabled="!!job" @click="compare.run">{{ t('compare.run') }}</ElButton>
      </section>
      <StoredList v-model="compare.chosenId" :title="t('compare.stored')" :entries="entries" />
    </div>
    <div class="column">
      <template v-if="job">
        <JobProgress :job="job" />
        <FigurePanel :figure="convergenceFigure(job.curves ?? {}, t)" />
      </template>
      <ComparisonView v-if="compare.comparison" :comparison="compare.comparison" />
      <NextStep v-else-if="!job && compare.headings?.length === 0" :text="t('compare.empty')" />
    </div>
  </div>
</template>

<style scoped>
.methods {
  display: grid;
  grid-template-columns: 1fr 1fr;
}
.methods .el-checkbox {
  height: 26px;
  margin: 0;
}
</style>
