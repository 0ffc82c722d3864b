<script setup lang="ts">
import { ElInputNumber, ElOption, ElRadioButton, ElRadioGroup, ElSelect } from 'element-plus';
import { computed } from 'vue';
import { SOURCES, SPLIT_MODES } from '#shared/dataset.ts';
import { localTime } from '#shared/presentation/numbers.ts';
import { call } from '../app/host.ts';
import { t } from '../app/i18n.ts';
import { useLoaded, useStation, useSummary } from '../app/station.ts';
import { usePipelineSettings } from './pipeline-settings.ts';

const pipeline = usePipelineSettings();
const dataset = useSummary();
const split = computed(() => pipeline.settings.split);
const { revisions } = useStation();
// Comparing and training freeze a version too.
const versions = useLoaded(
  'dataset',
  () => call('dataset.versions'),
  () => revisions.comparisons + revisions.models,
);
const hasBothSources = computed(() => {
  const { coal = 0, gangue = 0, simulatedCrops = 0 } = dataset.summary?.trainable ?? {};
  return simulatedCrops > 0 && simulatedCrops < coal + gangue;
});
</script>

<template>
  <span>{{ t('result.split') }}</span>
  <ElRadioGroup v-model="split.mode" :aria-label="t('result.split')">
    <ElRadioButton v-for="mode in SPLIT_MODES" :key="mode" :value="mode" :title="t(`split.hint.${mode}`)">
      {{ t(`splitMode.${mode}`) }}
    </ElRadioButton>
  </ElRadioGroup>
  <span>{{ t('split.seed') }}</span>
  <ElInputNumber v-model="split.seed" :min="0" :precision="0" controls-position="right" :aria-label="t('split.seed')" />
  <template v-if="versions?.length">
    <span>{{ t('version.title') }}</span>
    <ElSelect v-model="split.version" clearable :placeholder="t('version.current')" :aria-label="t('version.title')">
      <ElOption
        v-for="{ version, createdAt, data } in versions"
        :key="version"
        :value="version"
        :label="t('version.option', { version, time: localTime(createdAt), crops: data.coal + data.gangue })"
      />
    </ElSelect>
  </template>
  <template v-if="!split.version && (hasBothSources || split.source !== 'auto')">
    <span>{{ t('split.source') }}</span>
    <ElSelect
      :model-value="split.source === 'auto' ? 'real' : split.source"
      :aria-label="t('split.source')"
      @update:model-value="split.source = $event"
    >
      <ElOption v-for="source in SOURCES" :key="source" :value="source" :label="t(`source.${source}`)" />
    </ElSelect>
  </template>
</template>
