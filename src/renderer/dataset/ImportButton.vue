<script setup lang="ts">
import { ElAlert, ElButton } from 'element-plus';
import { shallowRef } from 'vue';
import type { ImportRequest, ImportResult } from '#shared/contract/dataset.ts';
import { call } from '../app/host.ts';
import { t } from '../app/i18n.ts';
import { choosePath } from '../app/paths.ts';
import { useStation } from '../app/station.ts';
import AppDialog from '../components/AppDialog.vue';
import SkippedList from '../components/SkippedList.vue';
import ImportPreview from './ImportPreview.vue';

const station = useStation();
const folder = shallowRef<string | null>(null);
const result = shallowRef<ImportResult>();

async function chooseFolder(): Promise<void> {
  folder.value = await choosePath('folder', t('import.title'));
}

async function start(request: ImportRequest): Promise<void> {
  folder.value = null;
  result.value = await call('dataset.import', request);
}

function describe({ imported, duplicates, classes }: ImportResult): string {
  return t('import.result', { imported, duplicates, ...classes });
}
</script>

<template>
  <ElButton type="primary" :disabled="!!station.job('import')" @click="chooseFolder">{{ t('import.title') }}</ElButton>
  <ImportPreview v-if="folder" :folder="folder" @start="start" @close="folder = null" />
  <AppDialog v-if="result" :title="t('import.title')" :width-px="640" @close="result = undefined">
    <ElAlert type="success" :closable="false" :title="describe(result)" />
    <p v-if="result.labelled > 0">{{ t('import.labelled', { count: result.labelled }) }}</p>
    <SkippedList :skipped="result.skipped" />
  </AppDialog>
</template>
