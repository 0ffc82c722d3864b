<script setup lang="ts">
import { useStation } from '../app/station.ts';
import ProcedureView from './ProcedureView.vue';
import ProfilesView from './ProfilesView.vue';

const station = useStation();
</script>

<template>
  <ProcedureView v-if="station.rig?.calibration" :rig="station.rig" :procedure="station.rig.calibration" />
  <ProfilesView v-else />
</template>
