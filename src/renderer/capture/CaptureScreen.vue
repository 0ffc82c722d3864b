<script setup lang="ts">
import { ElButton } from 'element-plus';
import { t } from '../app/i18n.ts';
import { goTo } from '../app/navigation.ts';
import { useStation } from '../app/station.ts';
import EmptyState from '../components/EmptyState.vue';
import ImagingPanel from './ImagingPanel.vue';
import LatestStrip from './LatestStrip.vue';
import LivePreview from './LivePreview.vue';
import TrayPanel from './TrayPanel.vue';

const station = useStation();
</script>

<template>
  <div v-if="station.rig" class="screen side-right">
    <div class="column">
      <LivePreview :rig="station.rig" />
      <LatestStrip />
    </div>
    <div class="column">
      <TrayPanel :rig="station.rig" />
      <ImagingPanel :rig="station.rig" />
    </div>
  </div>
  <EmptyState v-else :text="t('rig.none')">
    <ElButton type="primary" @click="goTo('rig')">{{ t('screen.rig') }}</ElButton>
  </EmptyState>
</template>
