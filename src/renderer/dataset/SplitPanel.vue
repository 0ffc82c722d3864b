<script setup lang="ts">
import { ElAlert, ElButton } from 'element-plus';
import { computed } from 'vue';
import { CLASSES, type DatasetSummary, PARTS } from '#shared/dataset.ts';
import { cautionsAbout } from '#shared/presentation/cautions.ts';
import type { Table } from '#shared/presentation/tables.ts';
import { showDone } from '../app/feedback.ts';
import { call } from '../app/host.ts';
import { t } from '../app/i18n.ts';
import CautionList from '../components/CautionList.vue';
import DataTable from '../components/DataTable.vue';
import { usePipelineSettings } from '../components/pipeline-settings.ts';
import SplitFields from '../components/SplitFields.vue';

const { summary } = defineProps<{ summary: DatasetSummary }>();
const pipeline = usePipelineSettings();

const table = computed((): Table | undefined => {
  const parts = summary.split?.parts;
  if (!parts) return undefined;
  return {
    columns: ['', ...CLASSES.map((label) => t(`label.${label}`)), t('dataset.all')],
    rows: PARTS.map((part) => {
      const { coal, gangue } = parts[part];
      return [t(`part.${part}`), ...[coal, gangue, coal + gangue].map(String)];
    }),
  };
});
const cautions = computed(() => cautionsAbout(summary.trainable).filter(({ key }) => key === 'caution.mixedScales'));

async function freeze(): Promise<void> {
  showDone(t('version.frozen', { version: await call('dataset.freeze', { source: pipeline.settings.split.source }) }));
}
</script>

<template>
  <section class="panel">
    <h2>{{ t('split.title') }}</h2>
    <div class="form"><SplitFields /></div>
    <p class="muted">{{ t(`split.hint.${pipeline.settings.split.mode}`) }}</p>
    <div class="pair">
      <ElButton @click="call('dataset.split', pipeline.settings.split)">{{ t('split.draw') }}</ElButton>
      <ElButton :title="t('version.hint')" @click="freeze">{{ t('version.freeze') }}</ElButton>
    </div>
    <DataTable v-if="table" :table="table" />
    <ElAlert v-if="summary.split?.stale" type="warning" :closable="false" :title="t('split.stale')" />
    <CautionList :cautions="cautions" />
  </section>
</template>
