<script setup lang="ts">
import { ElButton, ElCheckbox, ElCheckboxGroup, ElInputNumber, ElOption, ElSelect } from 'element-plus';
import { computed } from 'vue';
import { effortOf, METHOD_NAMES, METHODS } from '#shared/experiment.ts';
import { convergenceFigure } from '#shared/presentation/charts.ts';
import { RECIPE_NAMES, recipeNameOf } from '#shared/recipe.ts';
import type { ComparisonListing } from '#shared/results.ts';
import { call } from '../app/host.ts';
import { t } from '../app/i18n.ts';
import { useStation } from '../app/station.ts';
import FigurePanel from '../components/FigurePanel.vue';
import JobProgress from '../components/JobProgress.vue';
import LaterColumn from '../components/LaterColumn.vue';
import NextStep from '../components/NextStep.vue';
import PipelineFields from '../components/PipelineFields.vue';
import { usePipelineSettings } from '../components/pipeline-settings.ts';
import StoredList from '../components/StoredList.vue';
import ComparisonView from './ComparisonView.vue';
import { useCompare } from './store.ts';

const station = useStation();
const compare = useCompare();
const job = computed(() => station.job('compare'));
const pipeline = usePipelineSettings();
const rivals = computed(() => RECIPE_NAMES.filter((name) => name !== recipeNameOf(pipeline.settings.recipe)));
const isEqual = computed({
  get: () => pipeline.settings.tuning.equalEvaluations > 0,
  set(isOn) {
    const { tuning } = pipeline.settings;
    tuning.equalEvaluations = isOn ? effortOf('gwo', tuning).evaluations : 0;
  },
});

function entryOf({ id, createdAt, settings }: ComparisonListing): {
  id: number;
  createdAt: string;
  heading: string;
  detail: string;
} {
  const { recipe, otherRecipes, split, runs } = settings;
  const recipes = t(`recipe.${recipeNameOf(recipe)}`) + (otherRecipes.length > 0 ? ` +${otherRecipes.length}` : '');
  const detail = t('compare.entry', { recipe: recipes, mode: t(`splitMode.${split.mode}`), runs });
  return { id, createdAt, heading: t('compare.heading', { id }), detail };
}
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
          <span>{{ t('compare.otherRecipes') }}</span>
          <ElSelect
            v-model="compare.otherRecipes"
            multiple
            :placeholder="t('compare.noOtherRecipes')"
            :aria-label="t('compare.otherRecipes')"
          >
            <ElOption v-for="name in rivals" :key="name" :value="name" :label="t(`recipe.${name}`)" />
          </ElSelect>
          <span class="wide">{{ t('compare.methods') }}</span>
          <ElCheckboxGroup v-model="compare.methods" class="methods wide" :min="1" :aria-label="t('compare.methods')">
            <ElCheckbox v-for="method in METHODS" :key="method" :value="method" :label="METHOD_NAMES[method]" />
          </ElCheckboxGroup>
          <ElCheckbox v-model="isEqual" class="wide" :label="t('compare.equal')" />
        </PipelineFields>
        <ElButton type="primary" size="large" @click="compare.run">{{
          t(job ? 'compare.queue' : 'compare.run')
        }}</ElButton>
      </section>
      <StoredList
        v-model="compare.chosenId"
        :title="t('compare.stored')"
        :entries="compare.finished?.map(entryOf) ?? []"
      />
    </div>
    <LaterColumn>
      <JobProgress v-if="job" :job="job" />
      <section v-if="compare.unfinished.length > 0" class="panel">
        <div class="row">
          <h2 class="grow">{{ t('compare.unfinished') }}</h2>
          <ElButton
            v-if="compare.unfinished.some(({ state }) => state === 'stopped')"
            type="primary"
            @click="call('comparisons.resume')"
          >
            {{ t('compare.resume') }}
          </ElButton>
        </div>
        <div v-for="listing in compare.unfinished" :key="listing.id" class="row">
          <strong>{{ entryOf(listing).heading }}</strong>
          <span class="grow muted">{{ entryOf(listing).detail }}</span>
          {{ t(`compare.state.${listing.state as 'stopped'}`, { percent: Math.floor(100 * listing.doneShare) }) }}
          <ElButton text size="small" @click="call('comparisons.delete', { id: listing.id })">{{
            t('compare.discard')
          }}</ElButton>
        </div>
      </section>
      <FigurePanel v-if="job" :figure="convergenceFigure(job.curves ?? {}, t)" />
      <ComparisonView v-if="compare.comparison" :key="compare.comparison.id" :comparison="compare.comparison" />
      <NextStep v-else-if="!job && compare.finished?.length === 0" :text="t('compare.empty')" />
    </LaterColumn>
  </div>
</template>

<style scoped>
.methods {
  display: grid;
  grid-template-columns: 1fr 1fr;
}
.wide {
  grid-column: 1 / -1;
}
.el-checkbox {
  height: 24px;
  margin: 0;
}
</style>
