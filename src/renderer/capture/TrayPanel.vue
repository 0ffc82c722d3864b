<script setup lang="ts">
import { ElAlert, ElButton, ElInput, ElRadioButton, ElRadioGroup } from 'element-plus';
import { computed } from 'vue';
import { MAX_NOTES_LENGTH } from '#shared/contract/rig.ts';
import { CLASSES, type ClassLabel, LABELS } from '#shared/dataset.ts';
import type { RigState } from '#shared/rig/settings.ts';
import { call } from '../app/host.ts';
import { t, tProblem } from '../app/i18n.ts';
import { useKeys } from '../app/keys.ts';
import { useCapture } from './store.ts';

const TRAY_LABELS = LABELS.filter((label) => label !== 'unlabelled');
const KEYS = { coal: 'C', gangue: 'G' };

const { rig } = defineProps<{ rig: RigState }>();
const capture = useCapture();
const isOpen = computed(() => rig.tray?.isOpen ?? false);
const isSimulated = computed(() => rig.settings.camera.driver === 'simulated');
const nameOf = (label: ClassLabel): { label: string } => ({ label: t(`label.${label}`).toLowerCase() });

const toggleTray = (): Promise<void> =>
  isOpen.value ? call('capture.finishTray') : call('capture.startTray', { label: capture.label, notes: capture.notes });
const storeCrop = (label: ClassLabel): Promise<void> => call('capture.crop', { label, notes: capture.notes });
const place = (material: ClassLabel): Promise<void> => call('simulator.place', { material });

useKeys({
  'Ctrl+Enter': toggleTray,
  ...Object.fromEntries(
    TRAY_LABELS.map((label, index) => [`Digit${index + 1}`, () => isOpen.value || (capture.label = label)]),
  ),
  ...Object.fromEntries(CLASSES.map((label) => [`Key${KEYS[label]}`, () => storeCrop(label)])),
  ...Object.fromEntries(CLASSES.map((label) => [`Shift+Key${KEYS[label]}`, () => isSimulated.value && place(label)])),
});
</script>

<template>
  <section class="panel">
    <h2>{{ t('capture.tray') }}</h2>
    <ElRadioGroup
      class="labels"
      :model-value="isOpen ? rig.tray?.label : capture.label"
      :disabled="isOpen"
      :aria-label="t('capture.label')"
      :title="t('capture.label')"
      @update:model-value="capture.label = $event as ClassLabel"
    >
      <ElRadioButton v-for="label in TRAY_LABELS" :key="label" :value="label">{{ t(`label.${label}`) }}</ElRadioButton>
    </ElRadioGroup>
    <ElInput
      v-model="capture.notes"
      :maxlength="MAX_NOTES_LENGTH"
      :disabled="isOpen"
      :placeholder="t('capture.notes')"
      :aria-label="t('capture.notes')"
    />
    <ElButton size="large" :type="isOpen ? 'warning' : 'primary'" @click="toggleTray">
      {{ t(isOpen ? 'capture.finishTray' : 'capture.startTray') }}<kbd>{{ t('app.mainActionKey') }}</kbd>
    </ElButton>
    <ElAlert v-if="rig.tray?.problem" type="error" :closable="false" :title="tProblem(rig.tray.problem)" />
  </section>
  <section class="panel">
    <h2>{{ t('capture.byHand') }}</h2>
    <div class="pair">
      <ElButton v-for="label in CLASSES" :key="label" :disabled="isOpen" @click="storeCrop(label)">
        {{ t('capture.store', nameOf(label)) }}<kbd>{{ KEYS[label] }}</kbd>
      </ElButton>
      <ElButton
        v-for="label in isSimulated ? CLASSES : []"
        :key="label"
        text
        bg
        :disabled="isOpen"
        @click="place(label)"
      >
        {{ t('capture.place', nameOf(label)) }}<kbd>{{ `⇧${KEYS[label]}` }}</kbd>
      </ElButton>
    </div>
  </section>
</template>

<style scoped>
.labels > * {
  flex: 1;
}
/* The label of an open tray cannot be changed, but must be seen. */
.labels > .is-active {
  --el-radio-button-disabled-checked-fill: var(--el-color-primary);
  --el-disabled-text-color: var(--el-color-white);
}
.labels :deep(span) {
  width: 100%;
  padding-inline: 0;
}

.pair {
  gap: 8px;
}
</style>
