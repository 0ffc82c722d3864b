<script setup lang="ts">
import PixelCanvas from './PixelCanvas.vue';

/** `levels` is square, a byte a pixel. */
defineProps<{ label: string; levels: Uint8Array }>();
const greysOf =
  (levels: Uint8Array) =>
  (index: number): number[] => [levels[index], levels[index], levels[index]];
</script>

<template>
  <PixelCanvas
    :label="label"
    :columns="Math.sqrt(levels.length)"
    :rows="Math.sqrt(levels.length)"
    :colour-at="greysOf(levels)"
  />
</template>
