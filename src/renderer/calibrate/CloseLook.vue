<script setup lang="ts">
import { ElButton } from 'element-plus';
import { ref, shallowRef } from 'vue';
import type { CloseLook } from '#shared/contract/calibration.ts';
import { MEDIAN_SIZES_PX } from '#shared/recipe.ts';
import { call } from '../app/host.ts';
import { t } from '../app/i18n.ts';
import { usePolling } from '../app/polling.ts';
import GreyPicture from '../components/GreyPicture.vue';

const LOOK_EVERY_MS = 120;
const FULL_SHARPNESS = 1.5;

defineProps<{ shows: 'focus' | 'denoise' }>();
const look = shallowRef<CloseLook>();
const peak = ref(0);

const placeOf = (sharpness: number): string => `${100 * Math.min(1, sharpness / FULL_SHARPNESS)}%`;
const captionOf = (size: number): string => (size === 1 ? t('calibrate.original') : t('calibrate.median', { size }));

usePolling(LOOK_EVERY_MS, async () => {
  look.value = await call('calibration.look');
  peak.value = Math.max(peak.value, look.value.sharpness);
});
</script>

<template>
  <section v-if="look && shows === 'focus'" class="panel">
    <div class="row">
      <h2>{{ t('calibrate.peak', { now: look.sharpness.toFixed(2), peak: peak.toFixed(2) }) }}</h2>
      <div class="meter grow">
        <i :style="{ width: placeOf(look.sharpness) }" />
        <b :style="{ left: placeOf(peak) }" />
      </div>
      <ElButton size="small" @click="peak = 0">{{ t('calibrate.resetPeak') }}</ElButton>
    </div>
  </section>
  <section v-else-if="look" class="panel medians">
    <div v-for="(grey, at) in look.medians" :key="at" class="grow">
      <GreyPicture :label="captionOf(MEDIAN_SIZES_PX[at])" :levels="grey" />
      <p class="muted">{{ captionOf(MEDIAN_SIZES_PX[at]) }}</p>
    </div>
  </section>
</template>

<style scoped>
h2 {
  font-variant-numeric: tabular-nums;
}
.meter {
  position: relative;
  height: 22px;
  background: var(--page);
}
.meter > * {
  position: absolute;
  height: 100%;
  background: var(--accent);
}
.meter b {
  width: 3px;
  background: var(--warning);
}
.medians {
  flex-direction: row;
  text-align: center;
}
</style>
