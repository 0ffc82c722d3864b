<script setup lang="ts">
import { ElButton } from 'element-plus';
import { computed, shallowRef } from 'vue';
import { type CameraSettings, cameraSettingsSchema } from '#shared/rig/camera.ts';
import { call } from '../app/host.ts';
import { t } from '../app/i18n.ts';
import SchemaForm from '../components/SchemaForm.vue';

// Exposure and gain are set on the Capture screen, beside the picture.
const schema = cameraSettingsSchema.omit({ exposureUs: true, gainDb: true });

const { readBack } = defineProps<{ readBack: CameraSettings }>();
const changes = shallowRef<Partial<CameraSettings>>({});
const shown = computed({
  get: () => ({ ...readBack, ...changes.value }),
  set: (edited) => {
    const isChanged = ([name, value]: [string, unknown]): boolean =>
      JSON.stringify(value) !== JSON.stringify(readBack[name as keyof CameraSettings]);
    changes.value = Object.fromEntries(Object.entries(edited).filter(isChanged));
  },
});

async function apply(): Promise<void> {
  await call('rig.setCamera', changes.value);
  changes.value = {};
}
</script>

<template>
  <section class="panel">
    <div class="row">
      <h2 class="grow">{{ t('rig.cameraSettings') }}</h2>
      <ElButton size="small" :disabled="Object.keys(changes).length === 0" @click="apply">{{
        t('rig.apply')
      }}</ElButton>
    </div>
    <SchemaForm v-model="shown" :schema="schema" />
  </section>
</template>
