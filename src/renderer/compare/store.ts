import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import { comparisonSchema } from '#shared/experiment.ts';
import type { Comparison } from '#shared/results.ts';
import { validated } from '#shared/validation.ts';
import { call } from '../app/host.ts';
import { useLoaded } from '../app/station.ts';
import { usePipelineSettings } from '../components/pipeline-settings.ts';

export const useCompare = defineStore('compare', () => {
  const pipeline = usePipelineSettings();
  const defaults = validated(comparisonSchema, {});
  const methods = ref(defaults.methods);
  const runs = ref(defaults.runs);
  const otherRecipes = ref(defaults.otherRecipes);
  const listings = useLoaded('comparisons', () => call('comparisons.list'));
  const finished = computed(() => listings.value?.filter(({ state }) => state === 'finished'));
  const unfinished = computed(() => listings.value?.filter(({ state }) => state !== 'finished').reverse() ?? []);
  const chosenId = ref<number>();
  watch(
    finished,
    (all = [], before = []) => {
      const fresh = all.find(({ id }) => before.every((earlier) => earlier.id !== id));
      chosenId.value = (fresh ?? all.find(({ id }) => id === chosenId.value) ?? all.at(0))?.id;
    },
    { flush: 'sync' },
  );
  const comparison = shallowRef<Comparison>();
  watch(chosenId, async (id) => {
    const loaded = id === undefined ? undefined : await call('comparisons.get', { id });
    if (id === chosenId.value) comparison.value = loaded;
  });

  async function run(): Promise<void> {
    await call('comparisons.run', {
      ...pipeline.settings,
      methods: methods.value,
      runs: runs.value,
      otherRecipes: otherRecipes.value,
    });
  }
  return { methods, runs, otherRecipes, finished, unfinished, chosenId, comparison, run };
});
