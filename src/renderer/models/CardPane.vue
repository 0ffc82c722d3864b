<script setup lang="ts">
import { ElAlert } from 'element-plus';
import { computed } from 'vue';
import { kernelWidthOf, METHOD_NAMES } from '#shared/experiment.ts';
import type { ImagingConditions, ModelCard } from '#shared/model.ts';
import { percent, significant } from '#shared/presentation/numbers.ts';
import { aimText } from '#shared/presentation/plant.ts';
import { confusionTable, type Fact, factsOf } from '#shared/presentation/tables.ts';
import { inLanguage } from '#shared/texts/text.ts';
import { language, t } from '../app/i18n.ts';
import DataTable from '../components/DataTable.vue';
import FactList from '../components/FactList.vue';

const { card } = defineProps<{ card: ModelCard }>();

function imagingFacts({ camera, lightLevels, mmPerPixel }: ImagingConditions): Fact[] {
  const values = {
    exposureUs: Math.round(camera.exposureUs),
    gainDb: camera.gainDb.toFixed(1),
    pixelFormat: camera.pixelFormat,
    mmPerPixel: significant(mmPerPixel),
  };
  const imaging: Fact = [t('models.imaging'), t('models.imagingValue', values)];
  return lightLevels ? [imaging, [t('device.lights'), lightLevels.join(' / ')]] : [imaging];
}

const facts = computed((): Fact[] => {
  const { settings, result, components, imaging, profileName } = card;
  const [c, g, gamma] = [result.c, kernelWidthOf(result.gamma), result.gamma].map((value) => significant(value));
  return [
    [t('result.method'), METHOD_NAMES[settings.method]],
    ...factsOf(card, t),
    [t('result.components'), String(components)],
    [t('result.parameters'), t('models.parametersValue', { c, g, gamma })],
    [t('models.threshold'), `${significant(result.threshold)} · ${aimText(settings.aim, t)}`],
    [t('verdict.unknown'), t('models.unknownValue', { unknown: card.unknownTestCrops, count: card.testCrops })],
    ...(imaging ? imagingFacts(imaging) : []),
    ...(profileName ? [[t('models.profile'), profileName] satisfies Fact] : []),
  ];
});
</script>

<template>
  <div class="figures">
    <p>
      {{ t('result.testAccuracy') }}<strong class="figure">{{ percent(card.result.testAccuracy) }}</strong>
      <span class="muted">{{ t('models.testNote', { count: card.testCrops }) }}</span>
    </p>
    <p class="muted">
      {{ t('result.trainAccuracy') }}<strong class="figure">{{ percent(card.result.trainAccuracy) }}</strong>
      {{ t('models.trainNote', { count: card.trainCrops }) }}
    </p>
    <DataTable :table="confusionTable(t('result.testCrops'), card.result.confusion, t)" />
  </div>
  <FactList :facts="facts" />
  <div v-if="card.limits.length > 0" class="limits">
    <h2>{{ t('models.limits') }}</h2>
    <ElAlert
      v-for="(limit, index) in card.limits"
      :key="index"
      type="warning"
      :closable="false"
      :title="inLanguage(limit, language)"
    />
  </div>
</template>

<style scoped>
.figures {
  display: grid;
  grid-template-columns: 1fr 1fr 1.3fr;
  align-items: center;
  gap: 24px;
}
.limits {
  display: grid;
  gap: 6px;
}
</style>
