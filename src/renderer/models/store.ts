import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import { trainingSchema } from '#shared/experiment.ts';
import { validated } from '#shared/validation.ts';
import { call } from '../app/host.ts';
import { useLoaded } from '../app/station.ts';
import { usePipelineSettings } from '../components/pipeline-settings.ts';

export const useModels = defineStore('models', () => {
  const pipeline = usePipelineSettings();
  const method = ref(validated(trainingSchema, {}).method);
  const all = useLoaded('models', () => call('models.list'));
  const chosenId = ref<number>();
  watch(all, (models) => (chosenId.value = models?.[0]?.id));
  const chosen = computed(() => all.value?.find(({ id }) => id === chosenId.value));

  async function train(): Promise<void> {
    await call('models.train', { ...pipeline.settings, method: method.value });
  }
  return { method, all, chosenId, chosen, train };
});
