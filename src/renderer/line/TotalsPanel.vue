<script setup lang="ts">
import { computed } from 'vue';
import { gangueShareOf, type LineState } from '#shared/line.ts';
import { shareText } from '#shared/presentation/numbers.ts';
import { t } from '../app/i18n.ts';
import { VERDICT_COLOURS, verdictName } from '../app/verdicts.ts';

const TROUBLES = ['late', 'cancelled', 'outsideLanes', 'droppedFrames'] as const;

const { state } = defineProps<{ state: LineState }>();
const isOver = computed(() => state.phase === 'ended');
const facts = computed(() => {
  const { totals, latencyMs, speedMps } = state;
  const { p50, p99 } = latencyMs;
  const latency = p50 && p99 ? t('line.latencyValue', { p50: p50.toFixed(1), p99: p99.toFixed(1) }) : '–';
  const speed = speedMps === undefined ? '–' : t('device.speed', { speed: speedMps.toFixed(2) });
  const rows = [
    { name: t('line.gangueShare'), value: shareText(gangueShareOf(totals)), isTrouble: false },
    { name: t('line.ejected'), value: totals.ejected, isTrouble: false },
    ...TROUBLES.map((name) => ({ name: t(`line.${name}`), value: totals[name], isTrouble: totals[name] > 0 })),
    { name: t('line.latency'), value: latency, isTrouble: false },
    { name: t('line.speed'), value: speed, isTrouble: false },
  ];
  return isOver.value ? rows.slice(0, -1) : rows;
});
const duration = computed(() => {
  const hours = Math.floor(state.seconds / 3600);
  return `${hours}:${new Date(1000 * state.seconds).toISOString().slice(14, 19)}`;
});
</script>

<template>
  <section class="panel" :aria-label="t(isOver ? 'line.lastRun' : 'line.thisRun')">
    <div class="row">
      <h2 class="grow">{{ t(isOver ? 'line.lastRun' : 'line.thisRun') }}</h2>
      <span class="muted">{{ duration }}</span>
    </div>
    <div class="counts">
      <p v-for="(colour, label) in VERDICT_COLOURS" :key="label">
        <strong :style="{ color: colour }">{{ state.totals[label] }}</strong>
        <span class="muted">{{ verdictName(label) }}</span>
      </p>
    </div>
    <dl>
      <template v-for="{ name, value, isTrouble } in facts" :key="name">
        <dt class="muted">{{ name }}</dt>
        <dd :class="{ isTrouble }">{{ value }}</dd>
      </template>
    </dl>
  </section>
</template>

<style scoped>
.panel {
  font-variant-numeric: tabular-nums;
}
.counts {
  display: flex;
  gap: 6px;
}
.counts p {
  display: grid;
  flex: 1;
  padding: 4px 8px 6px;
  border-radius: 4px;
  background: var(--raised);
  text-align: center;
}
strong {
  font-size: 21px;
}
dl {
  display: grid;
  grid-template-columns: 1fr auto;
  gap: 2px 12px;
  margin: 0;
}
dd {
  margin: 0;
  text-align: right;
}
.isTrouble {
  color: var(--warning);
  font-weight: 600;
}
</style>
