<script setup lang="ts">
import { ElAlert } from 'element-plus';
import { computed, onMounted, shallowRef } from 'vue';
import type { DatasetSummary } from '#shared/dataset.ts';
import { CONCERNS, type ScatterPoint } from '#shared/dataset-views.ts';
import { call } from '../app/host.ts';
import { t } from '../app/i18n.ts';
import { oneAtATime } from '../app/one-at-a-time.ts';
import { useLoaded } from '../app/station.ts';
import FigurePanel from '../components/FigurePanel.vue';
import { associationFigure, balanceFigure, scatterFigure, sharpnessFigure } from './figures.ts';
import { useDataset } from './store.ts';

const UNBALANCED_RATIO = 2;
const GIVEN_AWAY_ACCURACY = 0.75;
const ASSOCIATIONS = ['byDay', 'byProfile'] as const;

const { summary } = defineProps<{ summary: DatasetSummary }>();
const dataset = useDataset();
const health = useLoaded(
  'dataset',
  oneAtATime(() => call('dataset.health')),
);
const points = shallowRef<ScatterPoint[]>([]);
onMounted(async () => (points.value = await call('dataset.scatter')));

const warnings = computed(() => {
  const { coal, gangue } = summary.labels;
  const isUnbalanced = Math.max(coal, gangue) > UNBALANCED_RATIO * Math.min(coal, gangue);
  return [
    ...(isUnbalanced ? [t('health.unbalanced', { coal, gangue })] : []),
    ...ASSOCIATIONS.flatMap((name) => {
      const accuracy = health.value?.[name].guessAccuracy ?? 0;
      return accuracy < GIVEN_AWAY_ACCURACY ? [] : t(`health.warning.${name}`, { percent: Math.round(100 * accuracy) });
    }),
  ];
});
const scatter = computed(() => scatterFigure(points.value, (id) => (dataset.inspectedId = id)));
const figures = computed(() => {
  const found = health.value;
  if (!found) return [];
  const associations = ASSOCIATIONS.filter((name) => found[name].groups.length > 0);
  return [
    balanceFigure(summary.labels),
    sharpnessFigure(found.sharpness),
    ...associations.map((name) => associationFigure(t(`health.${name}`), found[name])),
  ];
});
</script>

<template>
  <div v-if="health" class="column grow">
    <ElAlert v-for="text in warnings" :key="text" type="warning" show-icon :closable="false" :title="text" />
    <div class="concerns">
      <button
        v-for="concern in CONCERNS"
        :key="concern"
        class="panel"
        :title="t(`concernHint.${concern}`)"
        @click="dataset.showOnly({ concern })"
      >
        <strong v-if="!health.isScored && (concern === 'suggested' || concern === 'doubted')" class="muted">
          {{ t('health.notAsked') }}
        </strong>
        <strong v-else :class="{ found: health.concerns[concern] > 0 }">{{ health.concerns[concern] }}</strong>
        <span class="muted">{{ t(`concern.${concern}`) }}</span>
      </button>
    </div>
    <div class="pair">
      <FigurePanel v-if="points.length > 0" class="scatter" :figure="scatter" />
      <FigurePanel v-for="figure in figures" :key="figure.title" :figure="figure" />
    </div>
  </div>
</template>

<style scoped>
.el-alert {
  flex: none;
}
.concerns {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 12px;
}
.concerns > button {
  gap: 0;
  text-align: start;
}
.concerns > button:hover {
  border-color: var(--accent);
}
strong {
  font-size: 22px;
}
strong.muted {
  font-size: 13px;
  font-weight: 400;
  line-height: 32px;
}
.found {
  color: var(--warning);
}
.pair :deep(.chart) {
  height: clamp(170px, 50vh - 180px, 380px);
}
.scatter {
  grid-row: span 2;
}
.scatter :deep(.chart) {
  flex: 1 1 0;
}
</style>
