<script setup lang="ts">
import { ElButton, ElSwitch } from 'element-plus';
import { computed, shallowRef } from 'vue';
import { MODEL_EXTENSION } from '#shared/contract/models.ts';
import { lineOptionsSchema } from '#shared/line.ts';
import { timeForName } from '#shared/presentation/numbers.ts';
import type { RigState } from '#shared/rig/settings.ts';
import { call } from '../app/host.ts';
import { t, tProblem } from '../app/i18n.ts';
import { useKeys } from '../app/keys.ts';
import { choosePath } from '../app/paths.ts';
import SchemaForm from '../components/SchemaForm.vue';
import StatusDot from '../components/StatusDot.vue';
import { useModels } from '../models/store.ts';
import { useLine } from './store.ts';

const TONES = { idle: 'idle', starting: 'idle', shadow: 'good', ejecting: 'danger' } as const;

const { rig } = defineProps<{ rig: RigState }>();
const [line, models] = [useLine(), useModels()];
const options = shallowRef(rig.settings.line);
const hasOwnBelt = computed(() => rig.settings.belt.driver !== 'manual');
const fileName = (path?: string): string | undefined => path?.replace(/.*[\\/]/, '');
const modelName = computed(
  () => fileName(line.modelPath) ?? (models.inServiceId && t('line.inService', { id: models.inServiceId })),
);
const mode = computed(() => {
  if (!line.isOpen) return 'idle';
  return rig.line?.isEjecting ? 'ejecting' : rig.line?.phase === 'starting' ? 'starting' : 'shadow';
});

async function toggle(): Promise<void> {
  if (line.isOpen) return void (await call('line.finish'));
  await call('line.start', {
    model: line.modelPath,
    decisionsPath: line.decisionsPath,
    options: options.value,
    startBelt: true,
  });
}

async function chooseModel(): Promise<void> {
  line.modelPath = (await choosePath('open', t('line.model'), { extension: MODEL_EXTENSION })) ?? line.modelPath;
}

async function chooseDecisions(): Promise<void> {
  const name = `decisions ${timeForName()}`;
  line.decisionsPath = (await choosePath('save', t('line.decisionsFile'), { extension: 'jsonl', name })) ?? undefined;
}

useKeys({ 'Ctrl+Enter': toggle });
</script>

<template>
  <section class="panel">
    <div class="row" role="status">
      <StatusDot :tone="TONES[mode]" />
      <h2 class="grow">{{ t(`line.mode.${mode}`) }}</h2>
      <span v-if="line.isOpen && mode !== 'ejecting'" class="muted" aria-hidden="true">{{ t('line.ejecting') }}</span>
      <ElSwitch
        v-if="line.isOpen"
        :model-value="rig.line?.isEjecting"
        :disabled="mode === 'starting' || Boolean(rig.line?.refusal)"
        :aria-label="t('line.ejecting')"
        @update:model-value="call('line.setEjecting', { isEjecting: $event === true })"
      />
    </div>
    <template v-if="line.isOpen">
      <p v-if="rig.line?.refusal" class="muted">{{ tProblem(rig.line.refusal) }}</p>
      <div class="form">
        <span>{{ t('line.model') }}</span>
        <p class="name">{{ rig.line?.modelName }}</p>
      </div>
      <ElButton v-if="hasOwnBelt && !rig.belt.running && mode !== 'starting'" @click="call('rig.startBelt')">
        {{ t('capture.startBelt') }}
      </ElButton>
    </template>
    <template v-else>
      <p v-if="!modelName" class="muted">{{ t('line.needsModel') }}</p>
      <div class="row">
        <span class="muted">{{ t('line.model') }}</span>
        <span class="grow name" :title="line.modelPath">{{ modelName }}</span>
        <ElButton v-if="line.modelPath && models.inServiceId" size="small" @click="line.modelPath = undefined">
          {{ t('line.useInService') }}
        </ElButton>
        <ElButton v-else size="small" @click="chooseModel">{{ t('line.chooseModel') }}</ElButton>
      </div>
      <div class="row">
        <span class="muted">{{ t('line.decisionsFile') }}</span>
        <span class="grow name" :title="line.decisionsPath">
          {{ fileName(line.decisionsPath) ?? t('line.notWritten') }}
        </span>
        <ElButton v-if="line.decisionsPath" size="small" @click="line.decisionsPath = undefined">
          {{ t('line.noFile') }}
        </ElButton>
        <ElButton v-else size="small" @click="chooseDecisions">{{ t('line.chooseFile') }}</ElButton>
      </div>
      <SchemaForm v-model="options" :schema="lineOptionsSchema" />
    </template>
    <ElButton
      size="large"
      :type="line.isOpen ? 'warning' : 'primary'"
      :disabled="!line.isOpen && !modelName"
      @click="toggle"
    >
      {{ t(line.isOpen ? 'line.finish' : hasOwnBelt ? 'line.startWithBelt' : 'line.start') }}
      <kbd>{{ t('app.mainActionKey') }}</kbd>
    </ElButton>
  </section>
</template>

<style scoped>
.name {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.el-switch {
  --el-switch-on-color: var(--danger);
  height: 20px;
}
</style>
