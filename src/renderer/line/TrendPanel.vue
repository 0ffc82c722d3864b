<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { roundDown } from '#shared/arithmetic.ts';
import { gangueShareOf, type TrendPoint } from '#shared/line.ts';
import { chartOf, type Figure, line, toPercent } from '#shared/presentation/charts.ts';
import { call } from '../app/host.ts';
import { t } from '../app/i18n.ts';
import { usePolling } from '../app/polling.ts';
import FigurePanel from '../components/FigurePanel.vue';

const REFRESH_MS = 2000;
const MINUTE_MS = 60_000;
const LEAST_SPAN_MS = 2 * MINUTE_MS;
const STYLES = { gangue: 1, unknown: 4 };

const trend = shallowRef<TrendPoint[]>([]);
usePolling(REFRESH_MS, async () => (trend.value = await call('line.trend')));

const clockTime = (atMs: number | string): string => new Date(atMs).toTimeString().slice(0, 8);

const figure = computed<Figure>(() => {
  const points = trend.value;
  const series = (shareOf: (point: TrendPoint) => number | null): number[][] =>
    points.flatMap((point) => {
      const share = shareOf(point);
      return share === null ? [] : [[point.startedAtMs, toPercent(share)]];
    });
  const unknownShareOf = ({ coal, gangue, unknown }: TrendPoint): number => unknown / (coal + gangue + unknown);
  const radius = points.length < 30 ? 3 : 0;
  const datasets = [
    line(t('line.gangueShare'), STYLES.gangue, series(gangueShareOf), radius),
    line(t('verdict.unknown'), STYLES.unknown, series(unknownShareOf), radius),
  ];
  const min = points.at(0)?.startedAtMs ?? roundDown(Date.now(), MINUTE_MS);
  const max = Math.max(min + LEAST_SPAN_MS, points.at(-1)?.startedAtMs ?? 0);
  const ticks = { callback: clockTime, count: 4, maxRotation: 0 };
  const scales = { x: { type: 'linear', min, max, ticks }, y: { min: 0, max: 100, ticks: { stepSize: 25 } } } as const;
  return { title: t('line.trend'), chart: chartOf('line', { datasets }, scales, { events: [] }) };
});
</script>

<template>
  <FigurePanel class="trend" :figure="figure" />
</template>

<style scoped>
.trend {
  min-height: 0;
  gap: 6px;
  padding-block: 10px 4px;
}
.trend :deep(.chart) {
  flex: 1;
  height: auto;
  min-height: 0;
}
</style>
