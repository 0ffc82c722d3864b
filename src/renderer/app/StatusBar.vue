<script setup lang="ts">
import { ElTag } from 'element-plus';
import { computed } from 'vue';
import { DEVICES } from '#shared/rig/settings.ts';
import icon from '../../../resources/icon.svg';
import ProfileBadge from '../calibrate/ProfileBadge.vue';
import StatusDot from '../components/StatusDot.vue';
import ProjectMenu from './ProjectMenu.vue';
import { viewOfDevice } from './devices.ts';
import { call } from './host.ts';
import { switchLanguage, t } from './i18n.ts';
import { goTo } from './navigation.ts';
import { useStation } from './station.ts';

const station = useStation();
const devices = computed(() =>
  DEVICES.flatMap((name) => {
    const view = station.rig && viewOfDevice(name, station.rig);
    return view ? { name, ...view } : [];
  }),
);
const isSimulated = computed(() => DEVICES.some((name) => station.rig?.settings[name].driver === 'simulated'));

const stop = (): Promise<void> => call('rig.stop');
// In the capture phase, so that no dialog or field can swallow it.
window.addEventListener('keydown', ({ key }) => key === 'Escape' && station.rig && void stop(), true);
</script>

<template>
  <header class="row">
    <img :src="icon" alt="" />
    <strong>{{ t('app.name') }}</strong>
    <ProjectMenu />
    <span class="grow" />
    <ElTag v-if="isSimulated" type="warning" disable-transitions>{{ t('app.simulated') }}</ElTag>
    <ProfileBadge v-if="station.rig" class="device" :rig="station.rig" />
    <button v-for="device in devices" :key="device.name" class="device row" :title="device.advice" @click="goTo('rig')">
      <StatusDot :tone="device.tone" />
      <span class="muted">{{ t(`device.${device.name}`) }}</span>
      {{ device.reading }}
    </button>
    <button class="device muted" @click="switchLanguage">{{ t('app.otherLanguage') }}</button>
    <button
      class="stop"
      :class="{ armed: station.rig?.belt.running || station.rig?.line?.isEjecting }"
      :title="t('app.stopHint')"
      @click="stop"
    >
      {{ t('app.stop') }}<kbd>{{ t('app.stopKey') }}</kbd>
    </button>
  </header>
</template>

<style scoped>
header {
  padding: 0 12px 0 22px;
  border-bottom: 1px solid var(--line);
  background: var(--panel);
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}
img {
  width: 28px;
}
strong {
  margin-right: 12px;
  font-size: 15px;
}

/* On a crowded bar these give way, and Stop never does. */
.device {
  gap: 6px;
  min-width: 0;
  padding: 6px 10px;
  border-radius: 4px;
  overflow: hidden;
}
.device:hover {
  background: var(--raised);
}
.stop {
  /* Above every dialog's backdrop. */
  position: relative;
  z-index: 100000;
  flex: none;
  height: 36px;
  padding: 0 16px 0 22px;
  border-radius: 4px;
  background: #b92c31;
  color: #fff;
  font-size: 15px;
  font-weight: 700;
}
.stop.armed {
  background: #e02b31;
  box-shadow: 0 0 0 3px #e02b3155;
}
</style>
