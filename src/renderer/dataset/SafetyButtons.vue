<script setup lang="ts">
import { ElAlert, ElButton } from 'element-plus';
import { shallowRef } from 'vue';
import { PROJECT_EXTENSION } from '#shared/contract/project.ts';
import { timeForName } from '#shared/presentation/numbers.ts';
import type { Problem } from '#shared/problem.ts';
import { showDone } from '../app/feedback.ts';
import { call } from '../app/host.ts';
import { t, tProblem } from '../app/i18n.ts';
import { saveAs } from '../app/paths.ts';
import { useStation } from '../app/station.ts';
import AppDialog from '../components/AppDialog.vue';

const MOST_SHOWN = 8;

const station = useStation();
const problems = shallowRef<Problem[]>([]);

function backUp(): Promise<void> {
  const file = { extension: PROJECT_EXTENSION, name: `${station.project?.name} ${timeForName()}` };
  return saveAs(t('safety.backUp'), file, (path) => call('dataset.backup', { path }));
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
  <AppDialog v-if="problems.length > 0" :title="t('safety.verify')" :width-px="640" @close="problems = []">
    <ElAlert type="error" :closable="false" :title="t('safety.damaged', { count: problems.length })" />
    <p v-for="(problem, at) in problems.slice(0, MOST_SHOWN)" :key="at">{{ tProblem(problem) }}</p>
    <p v-if="problems.length > MOST_SHOWN" class="muted">
      {{ t('app.andMore', { count: problems.length - MOST_SHOWN }) }}
    </p>
  </AppDialog>
</template>
