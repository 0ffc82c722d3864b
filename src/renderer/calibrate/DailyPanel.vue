<script setup lang="ts">
import { ElAlert, ElButton } from 'element-plus';
import { computed, ref, shallowRef } from 'vue';
import { allPassed } from '#shared/calibration/checks.ts';
import type { StepResult } from '#shared/calibration/procedure.ts';
import type { RigState } from '#shared/rig/settings.ts';
import { call } from '../app/host.ts';
import { t } from '../app/i18n.ts';
import CheckList from './CheckList.vue';
import EvennessPicture from './EvennessPicture.vue';

const { rig } = defineProps<{ rig: RigState }>();
const result = shallowRef<StepResult>();
const isChecking = ref(false);
const canRestore = computed(
  () =>
    rig.settings.lights.driver !== 'manual' &&
    result.value?.checks.some(({ name, passed }) => name === 'brightness' && !passed),
);

async function check(restoreBrightness: boolean): Promise<void> {
  [isChecking.value, result.value] = [true, undefined];
  result.value = await call('calibration.check', { restoreBrightness }).finally(() => (isChecking.value = false));
}
</script>

<template>
  <section class="panel">
    <div class="row">
      <h2>{{ t('daily.title') }}</h2>
      <p class="muted grow">{{ t('subject.greyCard') }}</p>
      <ElButton v-if="canRestore" type="warning" @click="check(true)">{{ t('daily.restore') }}</ElButton>
      <ElButton type="primary" :loading="isChecking" @click="check(false)">{{ t('daily.check') }}</ElButton>
    </div>
    <div v-if="result" class="found">
      <div class="column">
        <CheckList :checks="result.checks" />
        <ElAlert v-if="allPassed(result.checks)" type="success" :closable="false" :title="t('daily.passed')" />
      </div>
      <EvennessPicture v-if="result.map" :map="result.map" />
    </div>
  </section>
</template>

<style scoped>
.found {
  display: grid;
  grid-template-columns: minmax(0, 560px) 180px;
  gap: 32px;
}
</style>
