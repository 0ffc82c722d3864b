<script setup lang="ts">
import { ElButton, ElOption, ElSelect } from 'element-plus';
import { ref } from 'vue';
import { splitSchema } from '#shared/dataset.ts';
import { tuningSchema } from '#shared/experiment.ts';
import { namedRecipe, RECIPE_NAMES, recipeNameOf, recipeSchema } from '#shared/recipe.ts';
import { t } from '../app/i18n.ts';
import AimFields from './AimFields.vue';
import AppDialog from './AppDialog.vue';
import LaterColumn from './LaterColumn.vue';
import { defaultPipelineSettings, usePipelineSettings } from './pipeline-settings.ts';
import SchemaForm from './SchemaForm.vue';
import SplitFields from './SplitFields.vue';

const testShareSchema = splitSchema.pick({ testShare: true });
const OPTIMISERS = { ga: true, pso: true, gwo: true, grid: true, random: true, quick: true } as const;
const searchSchema = tuningSchema.omit(OPTIMISERS);
const optimisersSchema = tuningSchema.pick(OPTIMISERS);

const pipeline = usePipelineSettings();
const isShowingAll = ref(false);
</script>

<template>
  <div class="form">
    <span>{{ t('result.recipe') }}</span>
    <ElSelect
      :model-value="recipeNameOf(pipeline.settings.recipe)"
      :aria-label="t('result.recipe')"
      @update:model-value="pipeline.settings.recipe = namedRecipe($event)"
    >
      <template #label="{ value }">{{ t(`recipe.${value as 'custom'}`) }}</template>
      <ElOption v-for="name in RECIPE_NAMES" :key="name" :value="name" :label="t(`recipe.${name}`)" />
    </ElSelect>
    <SplitFields />
    <slot />
  </div>
  <ElButton text bg @click="isShowingAll = true">{{ t('compare.allSettings') }}</ElButton>
  <AppDialog v-if="isShowingAll" :title="t('compare.allSettings')" :width-px="1040" @close="isShowingAll = false">
    <div class="groups">
      <LaterColumn>
        <h2>{{ t('result.recipe') }}</h2>
        <SchemaForm v-model="pipeline.settings.recipe" :schema="recipeSchema" />
      </LaterColumn>
      <LaterColumn>
        <h2>{{ t('result.split') }}</h2>
        <SchemaForm v-model="pipeline.settings.split" :schema="testShareSchema" />
        <h2>{{ t('compare.tuning') }}</h2>
        <SchemaForm v-model="pipeline.settings.tuning" :schema="searchSchema" />
        <h2>{{ t('plant.threshold') }}</h2>
        <div class="form"><AimFields v-model="pipeline.settings.aim" /></div>
      </LaterColumn>
      <LaterColumn><SchemaForm v-model="pipeline.settings.tuning" :schema="optimisersSchema" /></LaterColumn>
    </div>
    <template #actions
      ><ElButton class="reset" @click="pipeline.settings = defaultPipelineSettings()">{{
        t('compare.reset')
      }}</ElButton></template
    >
  </AppDialog>
</template>

<style scoped>
.groups {
  --el-component-size: 26px;
  display: grid;
  grid-template: minmax(0, 1fr) / repeat(3, minmax(0, 1fr));
  gap: 32px;
  height: min(100vh - 200px, 860px);
}

.reset {
  order: -1;
  margin-right: auto;
}
</style>
