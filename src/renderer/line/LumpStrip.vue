<script setup lang="ts">
import { shallowRef, watch } from 'vue';
import { SHOWN_LUMPS } from '#shared/contract/line.ts';
import type { LumpDecision, ShownLump } from '#shared/line.ts';
import { call } from '../app/host.ts';
import { t } from '../app/i18n.ts';
import { usePolling } from '../app/polling.ts';
import { VERDICT_COLOURS, verdictName } from '../app/verdicts.ts';
import PictureTile from '../components/PictureTile.vue';
import { useLine } from './store.ts';

const REFRESH_MS = 500;

const line = useLine();
const lumps = shallowRef<ShownLump[]>([]);
watch(
  () => line.isOpen,
  (isOpen) => isOpen && (lumps.value = []),
);
usePolling(REFRESH_MS, async () => {
  const newer = await call('line.latest', { untilLump: lumps.value.at(0)?.decision.lump });
  if (newer.length > 0) lumps.value = [...newer, ...lumps.value].slice(0, SHOWN_LUMPS);
});

function captionOf({ label, reason }: LumpDecision): string {
  if (!reason) return verdictName(label);
  return t(reason === 'unfamiliar' ? 'line.unfamiliar' : `setAside.${reason}`);
}

function markOf({ ejection }: LumpDecision): string | undefined {
  if (!ejection || ejection === 'shadow') return undefined;
  return t(ejection === 'scheduled' ? 'choice.eject' : `line.${ejection}`);
}
</script>

<template>
  <section class="panel">
    <h2>{{ t('line.latest') }}</h2>
    <div v-if="lumps.length > 0" class="lumps grow" role="list">
      <PictureTile
        v-for="{ decision, pictureUrl } in lumps"
        :key="decision.time + decision.lump"
        role="listitem"
        :style="{ '--tint': VERDICT_COLOURS[decision.label] }"
        :source="pictureUrl"
        :caption="captionOf(decision)"
        :mark="markOf(decision)"
      />
    </div>
    <p v-else class="muted">{{ t('line.noLumps') }}</p>
  </section>
</template>

<style scoped>
.panel {
  min-height: 0;
  gap: 6px;
  padding-block: 10px;
}
.lumps {
  display: grid;
  grid-template-columns: repeat(6, minmax(0, 1fr));
  grid-auto-rows: max-content;
  gap: 6px;
  overflow: hidden;
}
p {
  margin: auto;
}
</style>
