<script setup lang="ts">
import { ElButton, ElInput, ElInputNumber, ElProgress } from 'element-plus';
import { computed, ref } from 'vue';
import { allPassed } from '#shared/calibration/checks.ts';
import {
  canRun,
  type Curve,
  instructionFor,
  needsTypedLux,
  nextStep,
  type ProcedureState,
  type Step,
  STEPS,
  USUAL_TARGET_WIDTH_MM,
} from '#shared/calibration/procedure.ts';
import { MAX_PROFILE_NAME_LENGTH } from '#shared/calibration/profile.ts';
import { localTime } from '#shared/presentation/numbers.ts';
import type { RigState } from '#shared/rig/settings.ts';
import type { DeviceView } from '../app/devices.ts';
import { call } from '../app/host.ts';
import { t } from '../app/i18n.ts';
import { useKeys } from '../app/keys.ts';
import LivePreview from '../capture/LivePreview.vue';
import FigurePanel from '../components/FigurePanel.vue';
import StatusDot from '../components/StatusDot.vue';
import CheckList from './CheckList.vue';
import CloseLook from './CloseLook.vue';
import EvennessPicture from './EvennessPicture.vue';
import { curveFigure } from './figures.ts';

const USUAL_SECONDS: Partial<Record<Step, number>> = { belt: 4, lights: 8, exposure: 2, flat: 2 };

const { rig, procedure } = defineProps<{ rig: RigState; procedure: ProcedureState }>();
const step = ref<Step>(nextStep(procedure) ?? 'denoise');
const targetWidthMm = ref(USUAL_TARGET_WIDTH_MM);
const speedMps = ref(rig.settings.beltSpeedMps);
const lux = ref<number | null>(null);
const name = ref(localTime(new Date().toISOString()));

const result = computed(() => procedure.results[step.value]);
// The state arrives anew several times a second, but a chart is only redrawn when its points change.
const curveJson = computed(() => JSON.stringify(result.value?.curve));
const figure = computed(() => curveJson.value && curveFigure(JSON.parse(curveJson.value) as Curve));
const isRunning = computed(() => procedure.running !== undefined);
const startsBelt = computed(() => step.value === 'belt' && rig.settings.belt.driver !== 'manual');

function toneOf(shown: Step): DeviceView['tone'] {
  const found = procedure.results[shown];
  if (!found) return 'idle';
  return allPassed(found.checks) ? 'good' : found.isUsable ? 'warning' : 'danger';
}

async function measure(): Promise<void> {
  if (step.value === 'belt') await call('calibration.startBelt', { speedMps: speedMps.value });
  else
    await call('calibration.measure', {
      step: step.value,
      targetWidthMm: targetWidthMm.value,
      lux: lux.value ?? undefined,
    });
  // The lights may have changed since it was read.
  lux.value = null;
}

async function show(chosen: Step): Promise<void> {
  step.value = chosen;
  if (chosen === 'denoise') await measure();
}

const ACTIONS = {
  measure,
  next: () => show(STEPS[STEPS.indexOf(step.value) + 1]),
  save: () => call('calibration.save', { name: name.value }),
};
const due = computed(() => (step.value === 'denoise' ? 'save' : toneOf(step.value) === 'good' ? 'next' : 'measure'));
// One press too many must not start the belt while a hand is still taking the card away.
const keyed = computed(() =>
  isRunning.value || (due.value === 'measure' && startsBelt.value) ? undefined : due.value,
);
useKeys({ 'Ctrl+Enter': () => keyed.value && ACTIONS[keyed.value]() });
</script>

<template>
  <div class="screen">
    <div class="column">
      <section class="panel steps" :aria-label="t('calibrate.steps')">
        <button
          v-for="(shown, at) in STEPS"
          :key="shown"
          class="row"
          :aria-current="shown === step"
          :disabled="isRunning || !canRun(procedure, shown)"
          @click="show(shown)"
        >
          <span class="muted">{{ at + 1 }}</span>
          <span class="grow">{{ t(`step.${shown}`) }}</span>
          <StatusDot :tone="toneOf(shown)" />
        </button>
      </section>
      <ElButton @click="call('calibration.cancel')">{{ t('calibrate.cancel') }}</ElButton>
    </div>
    <div class="column">
      <LivePreview :rig="rig" :marked="result?.outline" />
      <CloseLook v-if="step === 'focus' || step === 'denoise'" :key="`${step} ${!result}`" :shows="step" />
      <FigurePanel v-if="figure" class="curve" :figure="figure" />
    </div>
    <div class="column">
      <section class="panel">
        <h1>{{ t(`step.${step}`) }}</h1>
        <p class="instruction">
          {{ t(instructionFor(step, rig.settings)) }}
          <span v-if="rig.settings.camera.driver === 'simulated' && step !== 'belt'" class="muted">{{
            t('calibrate.placed')
          }}</span>
        </p>
        <p class="muted">{{ t(`about.${step}`) }}</p>
        <label v-if="step === 'scale'" class="form">
          <span>{{ t('ask.targetWidthMm') }}</span>
          <ElInputNumber v-model="targetWidthMm" :controls="false" />
        </label>
        <label v-else-if="step === 'belt'" class="form">
          <span>{{ t('profile.beltSpeedMps') }}</span>
          <ElInputNumber v-model="speedMps" :controls="false" :step="0.01" />
        </label>
        <label v-else-if="step === 'lights' && needsTypedLux(rig.settings)" class="form">
          <span>{{ t('ask.lux') }}</span>
          <ElInputNumber v-model="lux" :controls="false" />
        </label>
        <div v-if="step !== 'denoise'" class="row">
          <ElButton
            class="grow"
            size="large"
            :type="due !== 'measure' ? '' : startsBelt ? 'warning' : 'primary'"
            :aria-disabled="isRunning"
            @click="isRunning || measure()"
          >
            {{ t(startsBelt ? 'calibrate.startBelt' : 'calibrate.measure')
            }}<kbd v-if="keyed === 'measure'" aria-hidden="true">{{ t('app.mainActionKey') }}</kbd>
          </ElButton>
          <ElButton
            size="large"
            :type="due === 'next' ? 'primary' : ''"
            :disabled="!result?.isUsable"
            @click="ACTIONS.next"
          >
            {{ t('calibrate.next') }}<kbd v-if="keyed === 'next'" aria-hidden="true">{{ t('app.mainActionKey') }}</kbd>
          </ElButton>
        </div>
        <template v-if="isRunning">
          <ElProgress :percentage="40" indeterminate :show-text="false" />
          <p class="muted">{{ t('calibrate.takes', { seconds: USUAL_SECONDS[step] ?? 1 }) }}</p>
        </template>
        <CheckList v-if="result?.checks.length" :checks="result.checks" />
        <p v-if="result?.direction" class="row">
          <span class="grow">{{ t('profile.direction') }}</span>
          <strong>{{ t(`direction.${result.direction}`) }}</strong>
        </p>
      </section>
      <section v-if="step === 'denoise'" class="panel">
        <h2>{{ t('calibrate.name') }}</h2>
        <ElInput v-model="name" :maxlength="MAX_PROFILE_NAME_LENGTH" :aria-label="t('calibrate.name')" />
        <ElButton type="success" size="large" :disabled="isRunning" @click="ACTIONS.save">
          {{ t('calibrate.save') }}<kbd v-if="keyed === 'save'" aria-hidden="true">{{ t('app.mainActionKey') }}</kbd>
        </ElButton>
      </section>
      <section v-if="result?.map" class="panel">
        <h2>{{ t('calibrate.map') }}</h2>
        <EvennessPicture class="map" :map="result.map" />
      </section>
    </div>
  </div>
</template>

<style scoped>
.screen {
  grid-template-columns: 210px minmax(0, 1fr) clamp(390px, 25vw, 480px);
}
.steps {
  gap: 2px;
  padding: 8px;
}
.steps button {
  padding: 9px 10px;
  border-radius: 4px;
  text-align: left;
}
.steps .muted {
  width: 16px;
}
.steps button:disabled:not([aria-current='true']) {
  cursor: default;
  opacity: 0.5;
}
.steps button[aria-current='true'] {
  background: var(--raised);
  box-shadow: inset 3px 0 var(--accent);
}
.instruction {
  font-size: 15px;
}
.screen :deep(.rate) {
  display: none;
}
.curve :deep(.chart) {
  height: 22vh;
}
.map {
  width: min(100%, 32vh);
  margin: auto;
}
</style>
