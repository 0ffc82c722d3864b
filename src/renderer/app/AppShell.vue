<script setup lang="ts">
import { Aim, Box, Camera, Grid, Histogram, SetUp, Share } from '@element-plus/icons-vue';
import { ElAlert, ElButton, ElConfigProvider, ElIcon } from 'element-plus';
import english from 'element-plus/es/locale/lang/en';
import chinese from 'element-plus/es/locale/lang/zh-cn';
import { type Component, computed } from 'vue';
import CalibrateScreen from '../calibrate/CalibrateScreen.vue';
import CaptureScreen from '../capture/CaptureScreen.vue';
import CompareScreen from '../compare/CompareScreen.vue';
import EmptyState from '../components/EmptyState.vue';
import DatasetScreen from '../dataset/DatasetScreen.vue';
import LineScreen from '../line/LineScreen.vue';
import ModelsScreen from '../models/ModelsScreen.vue';
import RigScreen from '../rig/RigScreen.vue';
import { language, t, tProblem } from './i18n.ts';
import { goTo, screen, type Screen, SCREENS } from './navigation.ts';
import PathPicker from './PathPicker.vue';
import { pendingChoice } from './paths.ts';
import { chooseProject } from './projects.ts';
import { useStation } from './station.ts';
import StatusBar from './StatusBar.vue';

const PARTS: Record<Screen, { icon: Component; view: Component }> = {
  capture: { icon: Camera, view: CaptureScreen },
  calibrate: { icon: Aim, view: CalibrateScreen },
  dataset: { icon: Grid, view: DatasetScreen },
  compare: { icon: Histogram, view: CompareScreen },
  models: { icon: Box, view: ModelsScreen },
  line: { icon: Share, view: LineScreen },
  rig: { icon: SetUp, view: RigScreen },
};

const station = useStation();
/** Why the belt stopped, or may not have: shown on every screen. */
const beltAlarm = computed(() => {
  const { interruption, belt, tray } = station.rig ?? {};
  return (belt?.running || tray?.isOpen ? belt?.problem : undefined) ?? interruption;
});
</script>

<template>
  <ElConfigProvider :locale="language === 'zh' ? chinese : english">
    <div class="shell">
      <StatusBar class="bar" />
      <nav>
        <button v-for="name in SCREENS" :key="name" :aria-current="screen === name" @click="goTo(name)">
          <ElIcon :size="21"><component :is="PARTS[name].icon" /></ElIcon>
          {{ t(`screen.${name}`) }}
        </button>
      </nav>
      <main>
        <ElAlert
          v-for="(notice, index) in station.notices"
          :key="`${station.notices.length} ${index}`"
          type="error"
          show-icon
          :title="tProblem(notice)"
          @close="station.notices.splice(index, 1)"
        />
        <ElAlert v-if="beltAlarm" type="error" show-icon :closable="false" :title="tProblem(beltAlarm)" />
        <div v-if="station.isReady" :key="station.project?.opening" class="grow">
          <component :is="PARTS[screen].view" v-if="station.project || screen === 'rig' || screen === 'line'" />
          <EmptyState v-else :text="t('project.noneHint')">
            <ElButton type="primary" @click="chooseProject('new')">{{ t('project.new') }}</ElButton>
            <ElButton @click="chooseProject('open')">{{ t('project.open') }}</ElButton>
          </EmptyState>
        </div>
      </main>
    </div>
    <PathPicker v-if="pendingChoice" :request="pendingChoice.request" @answer="pendingChoice?.answer($event)" />
  </ElConfigProvider>
</template>

<style scoped>
.shell {
  display: grid;
  grid-template: 52px minmax(0, 1fr) / 72px minmax(0, 1fr);
  min-width: 1080px;
  height: 100vh;
}
.bar {
  grid-column: 1 / -1;
}
nav {
  display: flex;
  flex-direction: column;
  border-right: 1px solid var(--line);
  background: var(--panel);
}
nav button {
  display: grid;
  justify-items: center;
  gap: 4px;
  padding: 13px 0;
  color: var(--muted);
  font-size: 12px;
}
nav button:last-child {
  margin-top: auto;
}
nav button:hover {
  color: var(--text);
}
nav button[aria-current='true'] {
  background: var(--raised);
  box-shadow: inset 3px 0 var(--accent);
  color: var(--text);
}
main {
  display: flex;
  flex-direction: column;
}
main > .el-alert {
  flex: none;
  border-radius: 0;
}
</style>
