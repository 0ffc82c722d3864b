import { defineStore } from 'pinia';
import { ref, watch } from 'vue';
import { pipelineSchema, type PipelineSettings } from '#shared/experiment.ts';
import { validated } from '#shared/validation.ts';
import { useStation, useSummary } from '../app/station.ts';

export function defaultPipelineSettings(): PipelineSettings {
  return validated(pipelineSchema, {});
}

/** One set of choices for splitting, comparing and training, so that the three agree unless the user changes it. */
export const usePipelineSettings = defineStore('pipeline', () => {
  const settings = ref(defaultPipelineSettings());
  const [station, dataset] = [useStation(), useSummary()];
  watch(
    [() => station.project, () => JSON.stringify(dataset.summary?.split?.settings)],
    () => (settings.value.split = { ...(dataset.summary?.split?.settings ?? defaultPipelineSettings().split) }),
    { immediate: true },
  );
  return { settings };
});
