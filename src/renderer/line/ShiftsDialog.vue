<script setup lang="ts">
import { ElButton } from 'element-plus';
import { computed, shallowRef } from 'vue';
import { gangueShareOf, type ShiftTotals } from '#shared/line.ts';
import { shareText } from '#shared/presentation/numbers.ts';
import { call } from '../app/host.ts';
import { t } from '../app/i18n.ts';
import { saveAs } from '../app/paths.ts';
import { useStation } from '../app/station.ts';
import { verdictName } from '../app/verdicts.ts';
import AppDialog from '../components/AppDialog.vue';
import DataTable from '../components/DataTable.vue';

const SHOWN_SHIFTS = 12;
const VERDICTS = ['coal', 'gangue', 'unknown'] as const;
const COUNTS = ['ejected', 'late', 'cancelled', 'droppedFrames'] as const;

const station = useStation();
const shifts = shallowRef<ShiftTotals[]>();
const table = computed(() => ({
  columns: [
    ...[t('line.shift'), t('line.model'), t('line.lumps'), ...VERDICTS.map(verdictName), t('line.gangueShare')],
    ...COUNTS.map((name) => t(`line.${name}`)),
  ],
  rows: (shifts.value ?? [])
    .slice(-SHOWN_SHIFTS)
    .reverse()
    .map((row) => [
      row.shift,
      row.simulated ? t('line.simulatedModel', { model: row.model }) : row.model,
      ...[row.lumps, ...VERDICTS.map((name) => row[name])].map(String),
      shareText(gangueShareOf(row)),
      ...COUNTS.map((name) => String(row[name])),
    ]),
}));

async function show(): Promise<void> {
  shifts.value = await call('line.shifts');
}

async function exportShifts(): Promise<void> {
  shifts.value = undefined;
  await saveAs(t('line.shifts'), { extension: 'csv', name: 'shifts' }, (exportPath) =>
    call('line.shifts', { exportPath }),
  );
}
</script>

<template>
  <ElButton class="opener" @click="show">{{ t('line.shifts') }}</ElButton>
  <p v-if="station.rig?.line?.phase === 'running'" class="muted">
    {{ t('line.keptCrops', { path: station.rig.line.keptCropsFolder ?? '' }) }}
  </p>
  <AppDialog v-if="shifts" :title="t('line.shifts')" :width-px="1040" @close="shifts = undefined">
    <DataTable v-if="shifts.length > 0" :table="table" />
    <p v-else class="muted">{{ t('line.noShifts') }}</p>
    <template #actions
      ><ElButton type="primary" :disabled="shifts.length === 0" @click="exportShifts">
        {{ t('line.exportShifts') }}
      </ElButton></template
    >
  </AppDialog>
</template>

<style scoped>
.opener {
  flex: none;
}
p {
  overflow-wrap: anywhere;
}
</style>
