<script setup lang="ts">
import { ElInputNumber, ElSlider } from 'element-plus';
import { computed, ref } from 'vue';
import { clamp } from '#shared/arithmetic.ts';
import type { Range } from '#shared/rig/device.ts';

const SLIDER_STEPS = 200;

const { value, range, decimals, isLogarithmic, apply } = defineProps<{
  label: string;
  /** As read back; absent while the device does not answer. */
  value?: number;
  range: Range;
  decimals: number;
  isLogarithmic?: boolean;
  apply: (value: number) => Promise<void>;
}>();

/** Shown only until the device has answered. */
const asked = ref<number>();
const shown = computed(() => asked.value ?? value ?? range.min);

const [toScale, fromScale] = isLogarithmic ? [Math.log, Math.exp] : [Number, Number];
const scaleStep = computed(() => (toScale(range.max) - toScale(range.min)) / SLIDER_STEPS);
const step = computed(() => Math.round((toScale(shown.value) - toScale(range.min)) / scaleStep.value));

/** One request at a time, and then the latest: a drag never builds a queue. */
async function ask(wanted: number): Promise<void> {
  const isSending = asked.value !== undefined;
  asked.value = clamp(Number(wanted.toFixed(decimals)), range.min, range.max);
  if (isSending) return;
  try {
    for (let sent; sent !== asked.value;) await apply((sent = asked.value));
  } finally {
    asked.value = undefined;
  }
}

async function slideTo(newStep: number): Promise<void> {
  if (newStep === step.value) return;
  const wanted = fromScale(toScale(range.min) + newStep * scaleStep.value);
  const least = Math.sign(newStep - step.value) * 10 ** -decimals;
  await ask(Math.abs(wanted - shown.value) < Math.abs(least) ? shown.value + least : wanted);
}
</script>

<template>
  <span>{{ label }}</span>
  <div class="row">
    <ElSlider
      class="grow"
      size="small"
      :model-value="clamp(step, 0, SLIDER_STEPS)"
      :max="SLIDER_STEPS"
      :show-tooltip="false"
      :disabled="value === undefined"
      :aria-label="label"
      @update:model-value="slideTo($event as number)"
    />
    <ElInputNumber
      size="small"
      :model-value="Number(shown.toFixed(decimals))"
      :controls="false"
      :disabled="value === undefined"
      :aria-label="label"
      @change="(typed) => typeof typed === 'number' && ask(typed)"
    />
  </div>
</template>

<style scoped>
.row {
  gap: 14px;
  padding-left: 6px;
}
.row .el-input-number {
  width: 76px;
}
.el-slider {
  --el-slider-button-size: 14px;
}
</style>
