<script setup lang="ts">
import { useStation } from '../app/station.ts';
import NoRig from '../components/NoRig.vue';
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
  <NoRig v-else />
</template>
