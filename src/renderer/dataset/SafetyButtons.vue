<script setup lang="ts">
import { ElAlert, ElButton, ElDialog } from 'element-plus';
import { shallowRef } from 'vue';
import { PROJECT_EXTENSION } from '#shared/contract/project.ts';
import { timeForName } from '#shared/presentation/numbers.ts';
import type { Problem } from '#shared/problem.ts';
import { showDone } from '../app/feedback.ts';
import { call } from '../app/host.ts';
import { t, tProblem } from '../app/i18n.ts';
import { choosePath } from '../app/paths.ts';
import { useStation } from '../app/station.ts';

const MOST_SHOWN = 8;

const station = useStation();
const problems = shallowRef<Problem[]>([]);

async function backUp(): Promise<void> {
  const name = `${station.project?.name} ${timeForName()}`;
  const path = await choosePath('save', t('safety.backUp'), { extension: PROJECT_EXTENSION, name });
  if (path) showDone(t('app.saved', await call('dataset.backup', { path })));
}

async function verify(): Promise<void> {
  const result = await call('dataset.verify');
  problems.value = result.problems;
  if (result.problems.length === 0) showDone(t('safety.sound', { crops: result.crops }));
}
</script>

<template>
  <ElButton :disabled="!!station.job('backup')" @click="backUp">{{ t('safety.backUp') }}</ElButton>
  <ElButton :disabled="!!station.job('verify')" @click="verify">{{ t('safety.verify') }}</ElButton>
  <ElDialog
    v-if="problems.length > 0"
    :model-value="true"
    :title="t('safety.verify')"
    width="640"
    align-center
    @close="problems = []"
  >
    <ElAlert type="error" :closable="false" :title="t('safety.damaged', { count: problems.length })" />
    <p v-for="(problem, at) in problems.slice(0, MOST_SHOWN)" :key="at">{{ tProblem(problem) }}</p>
    <p v-if="problems.length > MOST_SHOWN" class="muted">
      {{ t('app.andMore', { count: problems.length - MOST_SHOWN }) }}
    </p>
  </ElDialog>
</template>
