import { defineStore } from 'pinia';
import { ref, watch } from 'vue';
import { comparisonSchema } from '#shared/experiment.ts';
import { validated } from '#shared/validation.ts';
import { call } from '../app/host.ts';
import { useLoaded } from '../app/station.ts';
import { usePipelineSettings } from '../components/pipeline-settings.ts';

export const useCompare = defineStore('compare', () => {
  const pipeline = usePipelineSettings();
  const defaults = validated(comparisonSchema, {});
  const methods = ref(defaults.methods);
  const runs = ref(defaults.runs);
  const headings = useLoaded('comparisons', () => call('comparisons.list'));
  const chosenId = ref<number>();
  watch(headings, (all) => (chosenId.value = all?.[0]?.id), { flush: 'sync' });
  const comparison = useLoaded(
    'comparisons',
    () => (chosenId.value ? call('comparisons.get', { id: chosenId.value }) : undefined),
    chosenId,
  );

  async function run(): Promise<void> {
    await call('comparisons.run', { ...pipeline.settings, methods: methods.value, runs: runs.value });
  }
  return { methods, runs, headings, chosenId, comparison, run };
});
