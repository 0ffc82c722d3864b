<script setup lang="ts">
import { ElButton } from 'element-plus';
import { computed, useTemplateRef } from 'vue';
import { call } from '../app/host.ts';
import { t } from '../app/i18n.ts';
import { choosePath } from '../app/paths.ts';
import { useStation } from '../app/station.ts';
import JobProgress from '../components/JobProgress.vue';
import { useDropped } from './dropped.ts';
import VerdictList from './VerdictList.vue';

const { id } = defineProps<{ id: number }>();
const station = useStation();
const classifying = computed(() => station.job('classify'));
const { trial, waiting, tryFiles, clear } = useDropped(id);
const picker = useTemplateRef('picker');

async function tryChosen(input: HTMLInputElement): Promise<void> {
  const files = Array.from(input.files ?? []);
  // Otherwise choosing the same files again would do nothing.
  input.value = '';
  await tryFiles(files);
}

async function classifyFolder(): Promise<void> {
  const folder = await choosePath('folder', t('models.classify'));
  if (!folder) return;
  const classified = await call('models.classify', { model: id, paths: [folder] });
  clear();
  trial.value = { folder, ...classified };
}

defineExpose({ tryFiles });
</script>

<template>
  <div class="drop row" :class="{ alone: !trial }">
    <p class="muted">{{ waiting.length > 0 ? t('models.waiting', { count: waiting.length }) : t('models.drop') }}</p>
    <div class="row">
      <ElButton @click="picker?.click()">{{ t('models.choosePictures') }}</ElButton>
      <ElButton :disabled="!!classifying" @click="classifyFolder">{{ t('models.classify') }}</ElButton>
      <ElButton v-if="trial" @click="clear">{{ t(waiting.length > 0 ? 'app.cancel' : 'models.clear') }}</ElButton>
    </div>
    <input ref="picker" type="file" multiple hidden @change="tryChosen($event.target as HTMLInputElement)" />
  </div>
  <JobProgress v-if="classifying" :job="classifying" />
  <VerdictList v-else-if="trial" :trial="trial" />
</template>

<style scoped>
.drop {
  justify-content: space-between;
  padding: 12px 14px;
  border: 1px dashed var(--el-border-color);
  border-radius: 6px;
}
.alone {
  flex-direction: column;
  justify-content: center;
  gap: 16px;
  height: 360px;
  font-size: 15px;
}
</style>
