<script setup lang="ts">
import { ElAlert } from 'element-plus';
import { computed } from 'vue';
import type { Device } from '#shared/rig/settings.ts';
import { viewOfDevice } from '../app/devices.ts';
import { t } from '../app/i18n.ts';
import { useStation } from '../app/station.ts';
import StatusDot from '../components/StatusDot.vue';

const { device, isChanged } = defineProps<{ device: Device; isChanged: boolean }>();
const station = useStation();
const view = computed(() => (station.rig && !isChanged ? viewOfDevice(device, station.rig) : undefined));
</script>

<template>
  <section class="panel" :aria-label="t(`device.${device}`)">
    <div class="row">
      <h2 class="grow">{{ t(`device.${device}`) }}</h2>
      <span v-if="isChanged" class="muted">{{ t('rig.unsaved') }}</span>
      <template v-else-if="view">
        <StatusDot :tone="view.tone" />
        <span v-if="view.tone === 'good'" class="muted">{{ t('device.ready') }}</span>
        {{ view.reading }}
      </template>
    </div>
    <ElAlert
      v-if="view?.advice"
      :type="view.tone === 'danger' ? 'error' : 'warning'"
      :closable="false"
      :title="view.advice"
    />
    <slot />
  </section>
</template>
