import { defineStore } from 'pinia';
import { ref, watch } from 'vue';
import { splitSchema } from '#shared/dataset.ts';
import { aimSchema, type PipelineSettings, tuningSchema } from '#shared/experiment.ts';
import { DEFAULT_RECIPE, namedRecipe } from '#shared/recipe.ts';
import { validated } from '#shared/validation.ts';
import { useSummary } from '../app/station.ts';

export function defaultPipelineSettings(): PipelineSettings {
  return {
    recipe: namedRecipe(DEFAULT_RECIPE),
    split: validated(splitSchema, {}),
    tuning: validated(tuningSchema, {}),
    aim: validated(aimSchema, {}),
  };
}

/** One set of choices for splitting, comparing and training, so that the three agree unless the user changes it. */
export const usePipelineSettings = defineStore('pipeline', () => {
  const settings = ref(defaultPipelineSettings());
  const dataset = useSummary();
  watch(
    () => JSON.stringify(dataset.summary?.split?.settings),
    () => (settings.value.split = { ...(dataset.summary?.split?.settings ?? defaultPipelineSettings().split) }),
    { immediate: true },
  );
  return { settings };
});
