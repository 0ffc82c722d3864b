<script setup lang="ts">
import { ElButton } from 'element-plus';
import { computed } from 'vue';
import { type CropDetails, LABELS } from '#shared/dataset.ts';
import { localTime, significant } from '#shared/presentation/numbers.ts';
import { call } from '../app/host.ts';
import { t } from '../app/i18n.ts';
import { useKeys } from '../app/keys.ts';
import { useLoaded, useStation } from '../app/station.ts';
import FactList from '../components/FactList.vue';
import { useDataset } from './store.ts';

const station = useStation();
const dataset = useDataset();
const onlyId = computed(() => (dataset.selectedIds.length === 1 ? dataset.selectedIds[0] : undefined));
const crop = useLoaded(
  'dataset',
  () => (onlyId.value ? call('dataset.details', { id: onlyId.value }) : undefined),
  onlyId,
);

useKeys({
  'Ctrl+KeyA': dataset.selectAll,
  ...Object.fromEntries(LABELS.map((label, index) => [`Digit${index + 1}`, () => dataset.relabel(label)])),
});

function factsOf({ lump, file, notes, createdAt, scaleFactor, conditions }: CropDetails): [string, string][] {
  const taken =
    conditions &&
    t('dataset.conditionsValue', {
      exposureUs: conditions.camera.exposureUs.toFixed(0),
      gainDb: conditions.camera.gainDb.toFixed(1),
      lights: conditions.lightLevels?.join(' / ') ?? '?',
      speed: conditions.beltSpeedMps.toFixed(2),
    });
  const facts: [string, string][] = [
    [t('dataset.lump'), lump ?? t('dataset.ownLump')],
    [t('dataset.file'), file ?? ''],
    [t('dataset.resized'), scaleFactor === 1 ? '' : significant(scaleFactor)],
    [t('dataset.conditions'), taken ?? ''],
    [t('dataset.batch'), notes],
    [t('dataset.stored'), localTime(createdAt)],
  ];
  return facts.filter(([, value]) => value);
}
</script>

<template>
  <section class="panel">
    <p v-if="dataset.selectedIds.length === 0" class="muted">{{ t('dataset.selectHint') }}</p>
    <template v-else>
      <h2>
        {{ onlyId ? t('dataset.crop', { id: onlyId }) : t('dataset.selected', { count: dataset.selectedIds.length }) }}
      </h2>
      <div class="row labels" role="group" :aria-label="t('dataset.relabel')">
        <ElButton v-for="(label, index) in LABELS" :key="label" size="small" @click="dataset.relabel(label)">
          {{ t(`label.${label}`) }}<kbd>{{ index + 1 }}</kbd>
        </ElButton>
      </div>
      <template v-if="crop">
        <div class="pair">
          <img :src="station.pictureUrl('crop', crop.id)" :alt="t('dataset.crop', { id: crop.id })" />
          <img v-if="crop.hasOverview" :src="station.pictureUrl('overview', crop.id)" :alt="t('dataset.wholeLump')" />
        </div>
        <FactList :facts="factsOf(crop)" />
      </template>
    </template>
  </section>
</template>

<style scoped>
.labels {
  flex-wrap: wrap;
  gap: 6px;
}
img {
  width: 100%;
  aspect-ratio: 1;
  border-radius: 4px;
  background: #000;
  object-fit: contain;
}
</style>
