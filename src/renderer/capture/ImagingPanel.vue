<script setup lang="ts">
import { ElButton } from 'element-plus';
import { MAX_BELT_SPEED_MPS, MIN_BELT_SPEED_MPS } from '#shared/rig/belt.ts';
import { type LightLevels, MAX_LIGHT_LEVEL } from '#shared/rig/lights.ts';
import type { RigState } from '#shared/rig/settings.ts';
import { call } from '../app/host.ts';
import { t } from '../app/i18n.ts';
import DeviceSlider from './DeviceSlider.vue';

const UNKNOWN_RANGE = { min: 1, max: 2 };

const { rig } = defineProps<{ rig: RigState }>();

function setLight(channel: number, level: number): Promise<void> {
  return call('rig.setLights', { levels: rig.settings.lightLevels.with(channel, level) as LightLevels });
}
</script>

<template>
  <section class="panel">
    <h2>{{ t('capture.imaging') }}</h2>
    <div class="form">
      <DeviceSlider
        :label="t('capture.exposure')"
        :value="rig.camera.settings?.exposureUs"
        :range="rig.camera.description?.exposureUs ?? UNKNOWN_RANGE"
        :decimals="0"
        is-logarithmic
        :apply="(exposureUs) => call('rig.setCamera', { exposureUs })"
      />
      <DeviceSlider
        :label="t('capture.gain')"
        :value="rig.camera.settings?.gainDb"
        :range="rig.camera.description?.gainDb ?? UNKNOWN_RANGE"
        :decimals="1"
        :apply="(gainDb) => call('rig.setCamera', { gainDb })"
      />
      <DeviceSlider
        v-for="channel in [0, 1]"
        :key="channel"
        :label="t('capture.light', { number: channel + 1 })"
        :value="rig.lights.levels?.[channel]"
        :range="{ min: 0, max: MAX_LIGHT_LEVEL }"
        :decimals="0"
        :apply="(level) => setLight(channel, level)"
      />
      <DeviceSlider
        :label="t('capture.beltSpeed')"
        :value="rig.settings.beltSpeedMps"
        :range="{ min: MIN_BELT_SPEED_MPS, max: MAX_BELT_SPEED_MPS }"
        :decimals="2"
        is-logarithmic
        :apply="(speedMps) => call('rig.setBeltSpeed', { speedMps })"
      />
    </div>
    <ElButton :disabled="rig.belt.running" @click="call('rig.startBelt')">{{ t('capture.startBelt') }}</ElButton>
  </section>
</template>
