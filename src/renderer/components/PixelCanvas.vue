<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue';

const { columns, rows, colourAt } = defineProps<{
  label: string;
  columns: number;
  rows: number;
  colourAt: (index: number) => number[];
}>();
const canvas = useTemplateRef<HTMLCanvasElement>('canvas');

watchPostEffect(() => {
  const picture = new ImageData(columns, rows);
  picture.data.fill(255);
  for (let at = 0; at < columns * rows; at++) picture.data.set(colourAt(at), 4 * at);
  canvas.value?.getContext('2d')?.putImageData(picture, 0, 0);
});
</script>

<template>
  <canvas ref="canvas" role="img" :aria-label="label" :width="columns" :height="rows" />
</template>

<style scoped>
canvas {
  display: block;
  width: 100%;
  border-radius: 4px;
}
</style>
