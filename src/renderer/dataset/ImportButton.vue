<script setup lang="ts">
import { ElAlert, ElButton, ElDialog, ElOption, ElSelect } from 'element-plus';
import { ref, shallowRef } from 'vue';
import { type ImportResult, SHEET_ENCODINGS, type SheetEncoding } from '#shared/contract/dataset.ts';
import { attempt, type Outcome } from '#shared/problem.ts';
import { call } from '../app/host.ts';
import { t, tProblem } from '../app/i18n.ts';
import { choosePath } from '../app/paths.ts';
import { useStation } from '../app/station.ts';
import SkippedList from '../components/SkippedList.vue';

const station = useStation();
const encoding = ref<SheetEncoding>('utf-8');
const last = shallowRef<{ folder: string; outcome: Outcome<ImportResult> }>();

async function importFolder(folder: string): Promise<void> {
  last.value = undefined;
  last.value = { folder, outcome: await attempt(() => call('dataset.import', { folder, encoding: encoding.value })) };
}

async function chooseFolder(): Promise<void> {
  const folder = await choosePath('folder', t('import.title'));
  encoding.value = 'utf-8';
  if (folder) await importFolder(folder);
}

function describe({ imported, duplicates, classes }: ImportResult): string {
  return t('import.result', { imported, duplicates, ...classes });
}
</script>

<template>
  <ElButton type="primary" :disabled="!!station.job('import')" @click="chooseFolder">{{ t('import.title') }}</ElButton>
  <ElDialog
    v-if="last"
    :model-value="true"
    :title="t('import.title')"
    width="640"
    align-center
    @close="last = undefined"
  >
    <p class="muted">{{ last.folder }}</p>
    <template v-if="'value' in last.outcome">
      <ElAlert type="success" :closable="false" :title="describe(last.outcome.value)" />
      <SkippedList :skipped="last.outcome.value.skipped" />
    </template>
    <template v-else>
      <ElAlert type="error" :closable="false" :title="tProblem(last.outcome.problem)" />
      <div v-if="last.outcome.problem.code === 'sheetEncoding'" class="row">
        <span class="muted">{{ t('import.encoding') }}</span>
        <ElSelect v-model="encoding" class="grow" :aria-label="t('import.encoding')">
          <ElOption v-for="name in SHEET_ENCODINGS" :key="name" :value="name" />
        </ElSelect>
        <ElButton type="primary" @click="importFolder(last.folder)">{{ t('import.again') }}</ElButton>
      </div>
    </template>
    <template #footer>
      <ElButton @click="last = undefined">{{ t('app.close') }}</ElButton>
    </template>
  </ElDialog>
</template>
