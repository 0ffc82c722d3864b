<script setup lang="ts">
import { ElButton } from 'element-plus';
import { computed, shallowRef } from 'vue';
import type { Skipped } from '#shared/contract/dataset.ts';
import { MODEL_EXTENSION } from '#shared/contract/models.ts';
import { kernelWidthOf, METHOD_NAMES } from '#shared/experiment.ts';
import { cautionsAbout } from '#shared/presentation/cautions.ts';
import { percent, significant } from '#shared/presentation/numbers.ts';
import { confusionTable, factsOf } from '#shared/presentation/tables.ts';
import type { ModelListing, Verdict } from '#shared/model.ts';
import { showDone } from '../app/feedback.ts';
import { call } from '../app/host.ts';
import { t } from '../app/i18n.ts';
import { choosePath } from '../app/paths.ts';
import { useStation } from '../app/station.ts';
import CautionList from '../components/CautionList.vue';
import DataTable from '../components/DataTable.vue';
import FactList from '../components/FactList.vue';
import JobProgress from '../components/JobProgress.vue';
import VerdictPanel from './VerdictPanel.vue';

const { model } = defineProps<{ model: ModelListing }>();
const station = useStation();
const classifying = computed(() => station.job('classify'));
const verdicts = shallowRef<{ folder: string; results: Verdict[]; skipped: Skipped[] }>();

const facts = computed((): [string, string][] => {
  const { settings, result, components } = model.card;
  const [c, g, gamma] = [result.c, kernelWidthOf(result.gamma), result.gamma].map((value) => significant(value));
  return [
    [t('result.method'), METHOD_NAMES[settings.method]],
    ...factsOf(model.card, t),
    [t('result.components'), String(components)],
    [t('result.parameters'), t('models.parametersValue', { c, g, gamma })],
  ];
});

async function exportModel(): Promise<void> {
  const path = await choosePath('save', t('models.export'), { extension: MODEL_EXTENSION, name: `model-${model.id}` });
  if (!path) return;
  await call('models.export', { id: model.id, path });
  showDone(t('app.saved', { path }));
}

async function classify(): Promise<void> {
  const folder = await choosePath('folder', t('models.classify'));
  if (folder) verdicts.value = { folder, ...(await call('models.classify', { model: model.id, paths: [folder] })) };
}
</script>

<template>
  <section class="panel">
    <div class="row">
      <h1 class="grow">{{ t('models.heading', { id: model.id }) }}</h1>
      <ElButton :disabled="!!classifying" @click="classify">{{ t('models.classify') }}</ElButton>
      <ElButton type="primary" @click="exportModel">{{ t('models.export') }}</ElButton>
    </div>
    <CautionList :cautions="cautionsAbout(model.card.data, model.card.settings.split)" />
    <div class="figures">
      <p>
        {{ t('result.testAccuracy') }}<strong>{{ percent(model.card.result.testAccuracy) }}</strong>
        <span class="muted">{{ t('models.testNote', { count: model.card.testCrops }) }}</span>
      </p>
      <p class="muted">
        {{ t('result.trainAccuracy') }}<strong>{{ percent(model.card.result.trainAccuracy) }}</strong>
        {{ t('models.trainNote', { count: model.card.trainCrops }) }}
      </p>
      <DataTable :table="confusionTable(t('result.testCrops'), model.card.result.confusion, t)" />
    </div>
    <FactList :facts="facts" />
  </section>
  <JobProgress v-if="classifying" :job="classifying" />
  <VerdictPanel
    v-else-if="verdicts"
    :folder="verdicts.folder"
    :results="verdicts.results"
    :skipped="verdicts.skipped"
  />
</template>

<style scoped>
.figures {
  display: grid;
  grid-template-columns: 1fr 1fr 1.3fr;
  align-items: center;
  gap: 24px;
}
strong {
  display: block;
  font-size: 32px;
  font-weight: 600;
}
</style>
