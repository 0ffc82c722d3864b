<script setup lang="ts">
import { ElButton, ElTabPane, ElTabs, ElTag } from 'element-plus';
import { ref, useTemplateRef } from 'vue';
import { MODEL_EXTENSION } from '#shared/contract/models.ts';
import type { ModelListing } from '#shared/model.ts';
import { call } from '../app/host.ts';
import { t } from '../app/i18n.ts';
import { saveAs } from '../app/paths.ts';
import CardPane from './CardPane.vue';
import ContestPane from './ContestPane.vue';
import { useModels } from './store.ts';
import TryPane from './TryPane.vue';

const EXPORTS = [
  { title: 'models.export', extension: MODEL_EXTENSION, field: 'exportPath' },
  { title: 'models.exportOnnx', extension: 'onnx', field: 'onnxPath' },
  { title: 'models.exportLibsvm', extension: 'libsvm', field: 'libsvmPath' },
] as const;

const { model } = defineProps<{ model: ModelListing }>();
const models = useModels();
const tab = ref('card');
const tryPane = useTemplateRef<{ tryFiles: (files: File[]) => Promise<void> }>('tryPane');

async function tryDropped({ dataTransfer }: DragEvent): Promise<void> {
  if (!dataTransfer?.files.length) return;
  tab.value = 'try';
  await tryPane.value?.tryFiles([...dataTransfer.files]);
}

function exportModel({ title, extension, field }: (typeof EXPORTS)[number]): Promise<void> {
  return saveAs(t(title), { extension, name: `model-${model.id}` }, (path) =>
    call('models.export', { model: model.id, [field]: path }),
  );
}
</script>

<template>
  <section class="panel" @drop="tryDropped">
    <div class="row">
      <h1>{{ t('models.heading', { id: model.id }) }}</h1>
      <ElTag v-if="model.id === models.inServiceId" type="success">{{ t('models.inService') }}</ElTag>
      <ElTag v-if="model.card.simulated" type="warning">{{ t('models.simulated') }}</ElTag>
      <span class="grow" />
      <ElButton v-for="kind in EXPORTS" :key="kind.field" @click="exportModel(kind)">{{ t(kind.title) }}</ElButton>
      <ElButton
        type="primary"
        :disabled="model.id === models.inServiceId"
        @click="call('models.putInService', { id: model.id })"
      >
        {{ t('models.putInService') }}
      </ElButton>
    </div>
    <ElTabs v-model="tab">
      <ElTabPane name="card" :label="t('models.card')"><CardPane :card="model.card" /></ElTabPane>
      <ElTabPane name="try" :label="t('models.try')"><TryPane :id="model.id" ref="tryPane" /></ElTabPane>
      <ElTabPane name="contest" :label="t('models.contest')" lazy><ContestPane :id="model.id" /></ElTabPane>
    </ElTabs>
  </section>
</template>

<style scoped>
.panel {
  flex: 1 0 auto;
}
:deep(.el-tab-pane) {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;
}
:deep(.figure) {
  display: block;
  font-size: 32px;
  font-weight: 600;
}
:deep(.tiles) {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(116px, 1fr));
  gap: 8px;
}
</style>
