<script setup lang="ts">
import { computed } from 'vue';
import type { RigState } from '#shared/rig/settings.ts';
import type { DeviceView } from '../app/devices.ts';
import { t } from '../app/i18n.ts';
import { goTo } from '../app/navigation.ts';
import StatusDot from '../components/StatusDot.vue';

const { rig } = defineProps<{ rig: RigState }>();

const view = computed((): DeviceView => {
  if (rig.calibration) return { tone: 'warning', reading: t('calibrate.underWay') };
  if (!rig.profile) return { tone: 'idle', reading: t('calibrate.none') };
  const { name, departures } = rig.profile;
  if (departures.length === 0) return { tone: 'good', reading: name };
  const settings = departures.map((setting) => t(`profile.${setting}`)).join(', ');
  return { tone: 'warning', reading: t('calibrate.left', { name }), advice: t('calibrate.changed', { settings }) };
});
</script>

<template>
  <button class="row" :title="view.advice ?? view.reading" @click="goTo('calibrate')">
    <StatusDot :tone="view.tone" />
    <span v-if="rig.profile && view.tone === 'good'" class="muted">{{ t('calibrate.badge') }}</span>
    <span :class="view.tone">{{ view.reading }}</span>
  </button>
</template>

<style scoped>
button {
  min-width: 0;
}
span {
  max-width: 170px;
  overflow: hidden;
  text-overflow: ellipsis;
}
span.warning {
  color: var(--warning);
}
</style>
