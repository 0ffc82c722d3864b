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
  watch(
    () => all.value?.[0]?.id,
    (newestId) => (chosenId.value = newestId),
  );
  const history = useLoaded('models', () => call('models.serviceHistory'));
  /** The model in service, then those that rolling back would bring back. */
  const standing = computed(() => (history.value ?? []).filter(({ rolledBackAt }) => !rolledBackAt));
  const inServiceId = computed(() => standing.value.at(0)?.modelId);
  const chosen = computed(() => all.value?.find(({ id }) => id === chosenId.value));

  async function train(): Promise<void> {
    await call('models.train', { ...pipeline.settings, method: method.value });
  }
  return { method, all, chosenId, chosen, standing, inServiceId, train };
});
