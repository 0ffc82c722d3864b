<script setup lang="ts">
import { ElButton, ElCheckbox, ElRadioButton, ElRadioGroup } from 'element-plus';
import { ref } from 'vue';
import { EXPORT_FORMS, type ExportRequest } from '#shared/contract/dataset.ts';
import { timeForName } from '#shared/presentation/numbers.ts';
import { showDone } from '../app/feedback.ts';
import { call } from '../app/host.ts';
import { t } from '../app/i18n.ts';
import { choosePath } from '../app/paths.ts';
import { useStation } from '../app/station.ts';
import AppDialog from '../components/AppDialog.vue';
import { usePipelineSettings } from '../components/pipeline-settings.ts';
import SplitFields from '../components/SplitFields.vue';

const station = useStation();
const pipeline = usePipelineSettings();
const isOpen = ref(false);
const form = ref<ExportRequest['form']>('pictures');
const bySplit = ref(false);

async function exportAs(): Promise<void> {
  isOpen.value = false;
  const parent = await choosePath('folder', t('export.choose'));
  if (!parent) return;
  const name = `${station.project?.name} ${form.value} ${timeForName()}`;
  const folder = `${parent.replace(/[\\/]$/, '')}${parent.includes('\\') ? '\\' : '/'}${name}`;
  const { split, recipe } = pipeline.settings;
  const result = await call('dataset.export', { folder, form: form.value, bySplit: bySplit.value, split, recipe });
  showDone(t('export.done', { ...result, folder }));
}
</script>

<template>
  <ElButton :disabled="!!station.job('export')" @click="isOpen = true">{{ t('export.title') }}</ElButton>
  <AppDialog
    v-if="isOpen"
    :title="t('export.title')"
    :width-px="520"
    :close-text="t('app.cancel')"
    @close="isOpen = false"
  >
    <ElRadioGroup v-model="form">
      <ElRadioButton v-for="name in EXPORT_FORMS" :key="name" :value="name">{{ t(`export.${name}`) }}</ElRadioButton>
    </ElRadioGroup>
    <p class="muted">{{ t(form === 'pictures' ? 'export.picturesHint' : 'export.featuresHint') }}</p>
    <ElCheckbox v-model="bySplit">{{ t('export.bySplit') }}</ElCheckbox>
    <div v-if="bySplit || pipeline.settings.split.version" class="form"><SplitFields /></div>
    <template #actions
      ><ElButton type="primary" @click="exportAs">{{ t('export.choose') }}</ElButton></template
    >
  </AppDialog>
</template>
