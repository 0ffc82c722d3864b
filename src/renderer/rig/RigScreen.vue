<script setup lang="ts">
import { ElButton, ElCheckbox } from 'element-plus';
import { computed, onMounted, ref, shallowRef } from 'vue';
import { beltSetupSchema } from '#shared/rig/belt.ts';
import { ejectorSetupSchema } from '#shared/rig/ejector.ts';
import { lightsSetupSchema } from '#shared/rig/lights.ts';
import { luxSetupSchema } from '#shared/rig/lux.ts';
import { cameraSetupSchema, type Device, type RigSettings, rigSettingsSchema } from '#shared/rig/settings.ts';
import { SIMULATED_FAULTS } from '#shared/rig/simulator.ts';
import { validated } from '#shared/validation.ts';
import { showDone } from '../app/feedback.ts';
import { call } from '../app/host.ts';
import { t } from '../app/i18n.ts';
import { useStation } from '../app/station.ts';
import LaterColumn from '../components/LaterColumn.vue';
import SchemaForm from '../components/SchemaForm.vue';
import CameraSettingsPanel from './CameraSettingsPanel.vue';
import DevicePanel from './DevicePanel.vue';

const SCHEMAS = {
  camera: cameraSetupSchema,
  lights: lightsSetupSchema,
  belt: beltSetupSchema,
  lux: luxSetupSchema,
  ejector: ejectorSetupSchema,
};
const COLUMNS: Device[][] = [['camera'], ['lights', 'lux', 'ejector'], ['belt']];
const scaleSchema = rigSettingsSchema.in.pick({ mmPerPixel: true, minLumpMm: true });

const station = useStation();
const changes = shallowRef<Partial<RigSettings>>({});
const isConnecting = ref(false);
const suggestions = ref<{ path: string[]; serialNumber: string[] }>({ path: [], serialNumber: [] });
const settings = computed(() => ({ ...(station.rig?.settings ?? validated(rigSettingsSchema, {})), ...changes.value }));

function change(edited: Partial<RigSettings>): void {
  changes.value = { ...changes.value, ...edited };
}

function changeDevice(device: Device, setup: RigSettings[Device]): void {
  // Another kind of camera has other formats and sizes.
  if (device === 'camera' && setup.driver !== settings.value.camera.driver) {
    change({ imaging: validated(rigSettingsSchema, {}).imaging });
    // Beside a real camera, simulated devices would put made-up readings on real crops.
    for (const name of setup.driver === 'simulated' ? [] : (['lights', 'belt'] as const)) {
      if (settings.value[name].driver === 'simulated') change({ [name]: { driver: 'manual' } });
    }
  }
  change({ [device]: setup });
}

async function connect(): Promise<void> {
  isConnecting.value = true;
  await call('rig.connect', { settings: settings.value }).finally(() => (isConnecting.value = false));
  changes.value = {};
}

async function findCameras(libraryPath: string): Promise<void> {
  const cameras = await call('rig.listCameras', { libraryPath });
  suggestions.value.serialNumber = cameras.map(({ serialNumber }) => serialNumber);
  showDone(t('rig.camerasFound', { count: cameras.length }));
}

onMounted(async () => {
  // Suggestions only: a port can always be typed.
  suggestions.value.path = (await call('rig.listPorts').catch(() => [])).map(({ path }) => path);
});
</script>

<template>
  <div class="screen">
    <div class="column">
      <div class="row">
        <ElButton type="primary" :loading="isConnecting" @click="connect">{{ t('rig.connect') }}</ElButton>
        <span class="muted grow">{{ t('rig.hint') }}</span>
        <span v-if="station.rig?.file" class="muted">{{ t('rig.file', { path: station.rig.file }) }}</span>
      </div>
      <div class="devices grow">
        <LaterColumn v-for="devices in COLUMNS" :key="devices[0]">
          <DevicePanel v-for="device in devices" :key="device" :device="device" :is-changed="device in changes">
            <SchemaForm
              :model-value="settings[device]"
              :schema="SCHEMAS[device]"
              :suggestions="suggestions"
              @update:model-value="changeDevice(device, $event)"
            />
            <template v-if="device === 'camera'">
              <SchemaForm
                :model-value="settings"
                :schema="scaleSchema"
                @update:model-value="change({ mmPerPixel: $event.mmPerPixel, minLumpMm: $event.minLumpMm })"
              />
              <ElButton v-if="settings.camera.driver === 'mvs'" @click="findCameras(settings.camera.libraryPath)">
                {{ t('rig.findCameras') }}
              </ElButton>
            </template>
          </DevicePanel>
          <CameraSettingsPanel
            v-if="devices[0] === 'camera' && station.rig?.camera.settings"
            :read-back="station.rig.camera.settings"
          />
          <section v-if="devices[0] === 'belt' && station.rig?.settings.camera.driver === 'simulated'" class="panel">
            <h2>{{ t('rig.faults') }}</h2>
            <div class="pair faults">
              <ElCheckbox
                v-for="fault in SIMULATED_FAULTS"
                :key="fault"
                :model-value="station.rig.simulatedFaults.includes(fault)"
                :label="t(`fault.${fault}`)"
                @update:model-value="call('simulator.setFault', { fault, active: $event === true })"
              />
            </div>
          </section>
        </LaterColumn>
      </div>
    </div>
  </div>
</template>

<style scoped>
.devices {
  display: grid;
  grid-template: minmax(0, 1fr) / repeat(3, minmax(0, 1fr));
  gap: 12px;
}
.faults {
  gap: 0;
}
</style>
