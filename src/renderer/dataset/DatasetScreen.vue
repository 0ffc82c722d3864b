<script setup lang="ts">
import { ElButton, ElRadioButton, ElRadioGroup } from 'element-plus';
import { computed } from 'vue';
import { DATASET_JOBS } from '#shared/contract/dataset.ts';
import { call } from '../app/host.ts';
import { t } from '../app/i18n.ts';
import { useKeys } from '../app/keys.ts';
import { goTo } from '../app/navigation.ts';
import { useStation, useSummary } from '../app/station.ts';
import EmptyState from '../components/EmptyState.vue';
import JobProgress from '../components/JobProgress.vue';
import CropInspector from './CropInspector.vue';
import CropsView from './CropsView.vue';
import ExportButton from './ExportButton.vue';
import HealthView from './HealthView.vue';
import HelpPanel from './HelpPanel.vue';
import ImportButton from './ImportButton.vue';
import SafetyButtons from './SafetyButtons.vue';
import SelectionPanel from './SelectionPanel.vue';
import SplitPanel from './SplitPanel.vue';
import { useDataset } from './store.ts';

const STEP_KEYS = { undo: 'Ctrl+Z', redo: 'Ctrl+Y' };

const station = useStation();
const dataset = useDataset();
const counted = useSummary();
const jobs = computed(() => DATASET_JOBS.flatMap((kind) => station.job(kind) ?? []));
const isEmpty = computed(() => !counted.summary?.binned && !Object.values(counted.summary?.labels ?? {}).some(Boolean));

function stepHint(direction: keyof typeof STEP_KEYS): string {
  const edit = counted.summary?.[direction];
  const what = edit ? t('edit.described', { what: t(`edit.${edit.kind}`), crops: edit.crops }) : '';
  return `${what} ${STEP_KEYS[direction]}`;
}

useKeys({
  'Ctrl+KeyZ': () => call('dataset.undo'),
  'Ctrl+KeyY': () => call('dataset.redo'),
  'Ctrl+Shift+KeyZ': () => call('dataset.redo'),
});
</script>

<template>
  <div v-if="counted.summary" class="screen" :class="{ 'side-right': dataset.view === 'crops' && !isEmpty }">
    <div class="column">
      <div class="row tools">
        <ImportButton />
        <template v-if="!isEmpty">
          <ExportButton />
          <SafetyButtons />
          <span class="grow" />
          <ElButton
            v-for="(_, direction) in STEP_KEYS"
            :key="direction"
            :disabled="!counted.summary[direction]"
            :title="stepHint(direction)"
            @click="call(`dataset.${direction}`)"
          >
            {{ t(`edit.${direction}`) }}
          </ElButton>
          <ElRadioGroup v-model="dataset.view">
            <ElRadioButton value="crops">{{ t('dataset.crops') }}</ElRadioButton>
            <ElRadioButton value="health">{{ t('health.title') }}</ElRadioButton>
          </ElRadioGroup>
        </template>
      </div>
      <JobProgress v-for="job in jobs" :key="job.kind" :job="job" />
      <EmptyState v-if="isEmpty" class="grow" :text="t('dataset.empty')">
        <ElButton @click="goTo('capture')">{{ t('screen.capture') }}</ElButton>
      </EmptyState>
      <CropsView v-else-if="dataset.view === 'crops'" :summary="counted.summary" />
      <HealthView v-else :summary="counted.summary" />
    </div>
    <div v-if="dataset.view === 'crops' && !isEmpty" class="column">
      <SelectionPanel />
      <SplitPanel :summary="counted.summary" />
      <HelpPanel />
    </div>
    <CropInspector v-if="dataset.inspectedId" :id="dataset.inspectedId" @close="dataset.inspectedId = undefined" />
  </div>
</template>

<style scoped>
.tools {
  flex-wrap: wrap;
}
</style>
