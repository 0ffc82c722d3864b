<script setup lang="ts">
import { ElAlert } from 'element-plus';
import { computed } from 'vue';
import type { Outline } from '#shared/rig/frames.ts';
import { tProblem } from '../app/i18n.ts';
import { useStation } from '../app/station.ts';
import { LABEL_COLOURS, VERDICT_COLOURS, verdictName } from '../app/verdicts.ts';
import type { OutlineStyle } from '../capture/drawing.ts';
import LivePreview from '../capture/LivePreview.vue';
import NoRig from '../components/NoRig.vue';
import LumpStrip from './LumpStrip.vue';
import RunPanel from './RunPanel.vue';
import ShiftsDialog from './ShiftsDialog.vue';
import { useLine } from './store.ts';
import TotalsPanel from './TotalsPanel.vue';
import TrendPanel from './TrendPanel.vue';

const station = useStation();
const line = useLine();
const state = computed(() => station.rig?.line);
const alarms = computed(() => [state.value?.problem ?? [], state.value?.alarms ?? []].flat());

function styleOf({ lumpNumber }: Outline): OutlineStyle {
  const verdict = line.verdictOf(lumpNumber);
  return verdict
    ? { colour: VERDICT_COLOURS[verdict], caption: verdictName(verdict) }
    : { colour: LABEL_COLOURS.unlabelled, caption: '' };
}
</script>

<template>
  <div v-if="station.rig" class="screen side-right">
    <div class="column">
      <ElAlert
        v-for="(alarm, at) in alarms"
        :key="at"
        type="error"
        show-icon
        :closable="false"
        :title="tProblem(alarm)"
      />
      <LivePreview :rig="station.rig" :style-of="styleOf" />
      <div class="pair">
        <LumpStrip />
        <TrendPanel />
      </div>
    </div>
    <div class="column">
      <RunPanel :rig="station.rig" />
      <TotalsPanel v-if="state?.keptCropsFolder" :state="state" />
      <ShiftsDialog />
    </div>
  </div>
  <NoRig v-else />
</template>

<style scoped>
.el-alert,
.pair {
  flex: none;
}
.pair {
  height: clamp(230px, 28vh, 320px);
}
</style>
