<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue';
import { GLYPH_CELL_PX, type MethodView } from '#shared/dataset-views.ts';
import { CROP_SIDE_PX } from '#shared/image.ts';

const GLYPH_ZOOM = 2;

const { glyphs } = defineProps<{ glyphs: MethodView['glyphs'] }>();
const canvas = useTemplateRef<HTMLCanvasElement>('canvas');

/** A stroke for each direction, along the edge rather than across it, and the longer and brighter the stronger. */
function drawGlyphs(context: CanvasRenderingContext2D, cells: number[][]): void {
  context.canvas.width = context.canvas.height = GLYPH_ZOOM * CROP_SIDE_PX;
  const [across, cellPx, strongest] = [
    Math.sqrt(cells.length),
    GLYPH_ZOOM * GLYPH_CELL_PX,
    Math.max(1e-9, ...cells.flat()),
  ];
  context.lineWidth = GLYPH_ZOOM;
  cells.forEach((bins, cell) => {
    const [x, y] = [cell % across, Math.floor(cell / across)].map((place) => (place + 0.5) * cellPx);
    bins.forEach((strength, bin) => {
      const [share, angle] = [Math.sqrt(strength / strongest), ((bin + 0.5) * Math.PI) / bins.length];
      const [dx, dy] = [-Math.sin(angle), Math.cos(angle)].map((part) => (part * share * cellPx) / 2);
      context.strokeStyle = `rgb(255 255 255 / ${share})`;
      context.stroke(new Path2D(`M${x - dx} ${y - dy}L${x + dx} ${y + dy}`));
    });
  });
}

watchPostEffect(() => {
  const context = canvas.value?.getContext('2d');
  if (context) drawGlyphs(context, glyphs);
});
</script>

<template>
  <canvas ref="canvas" role="img" />
</template>
