<script setup lang="ts">
import { Chart, registerables } from 'chart.js';
import { onMounted, onUnmounted, useTemplateRef, watch } from 'vue';
import type { Figure } from '#shared/presentation/charts.ts';

const { figure } = defineProps<{ figure: Figure }>();
const canvas = useTemplateRef('canvas');
let chart: Chart<'line' | 'bar'> | undefined;

onMounted(() => {
  const theme = getComputedStyle(document.body);
  Chart.register(...registerables);
  Chart.defaults.color = theme.getPropertyValue('--muted');
  Chart.defaults.borderColor = theme.getPropertyValue('--line');
  Chart.defaults.font.family = theme.fontFamily;
  // In a task of its own, so that a page of charts does not hold up the screen.
  setTimeout(() => canvas.value && (chart = new Chart(canvas.value, figure.chart)));
});
watch(
  () => figure.chart,
  ({ data, options }) => chart && Object.assign(chart, { data, options }).update(),
);
onUnmounted(() => chart?.destroy());
</script>

<template>
  <div class="chart"><canvas ref="canvas" role="img" :aria-label="figure.title" /></div>
</template>

<style scoped>
.chart {
  position: relative;
  height: clamp(250px, 32vh, 380px);
}
</style>
