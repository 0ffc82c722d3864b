<script setup lang="ts">
import { computed } from 'vue';
import type { EvennessMap } from '#shared/calibration/procedure.ts';
import { t } from '../app/i18n.ts';
import PixelCanvas from '../components/PixelCanvas.vue';

const [DARKER, EVEN, BRIGHTER] = [
  [63, 162, 224],
  [58, 71, 83],
  [240, 168, 64],
];
/** So that an even field does not show its noise in full colour. */
const LEAST_SPAN_PERCENT = 3;

const { map } = defineProps<{ map: EvennessMap }>();
const spanPercent = computed(() =>
  Math.ceil(Math.max(LEAST_SPAN_PERCENT, ...map.values.map((value) => 100 * Math.abs(value - 1)))),
);
const scale = {
  background: `linear-gradient(90deg, ${[DARKER, EVEN, BRIGHTER].map((rgb) => `rgb(${rgb.join()})`).join()})`,
};

function colourAt(index: number): number[] {
  const share = (100 * (map.values[index] - 1)) / spanPercent.value;
  return (share < 0 ? DARKER : BRIGHTER).map((full, at) => EVEN[at] + (full - EVEN[at]) * Math.abs(share));
}
</script>

<template>
  <div class="map">
    <PixelCanvas
      :label="t('calibrate.map')"
      :columns="map.columns"
      :rows="map.values.length / map.columns"
      :colour-at="colourAt"
    />
    <p class="row muted">{{ `−${spanPercent}%` }}<i class="grow" :style="scale" />{{ `+${spanPercent}%` }}</p>
  </div>
</template>

<style scoped>
.map {
  display: grid;
  gap: 6px;
}
i {
  height: 6px;
  border-radius: 3px;
}
</style>
