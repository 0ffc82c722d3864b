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
  // Each reading of a prop is tracked, which for every pixel would cost more than the drawing.
  const [picture, count, colourOf] = [new ImageData(columns, rows), columns * rows, colourAt];
  picture.data.fill(255);
  for (let at = 0; at < count; at++) picture.data.set(colourOf(at), 4 * at);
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
