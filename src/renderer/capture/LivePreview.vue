<script setup lang="ts">
import { ElButton, ElCheckbox, ElRadioButton, ElRadioGroup } from 'element-plus';
import { computed, shallowRef, useTemplateRef } from 'vue';
import { clamp, sum } from '#shared/arithmetic.ts';
import type { Outline, Point, Preview } from '#shared/rig/frames.ts';
import type { RigState } from '#shared/rig/settings.ts';
import { call } from '../app/host.ts';
import { t, tProblem } from '../app/i18n.ts';
import { useKeys } from '../app/keys.ts';
import { usePolling } from '../app/polling.ts';
import { drawHistogram, drawPreview, type OutlineStyle } from './drawing.ts';
import { useCapture } from './store.ts';

/** Faster previews would take the processor from the frames themselves. */
const PREVIEW_EVERY_MS = 66;
const LINE_PREVIEW_EVERY_MS = 125;
const ZOOMS = [1, 2, 4];
const PAN_SHARE = 0.1;
const COLOURS = { tracking: '#3fa2e0', accepted: '#35c28f', setAside: '#e8a93a' };

const { rig, marked, styleOf } = defineProps<{
  rig: RigState;
  marked?: Point[];
  /** For the Line screen, which also keeps its own counts. */
  styleOf?: (outline: Outline) => OutlineStyle;
}>();
const { view } = useCapture();
const picture = useTemplateRef<HTMLCanvasElement>('picture');
const histogram = useTemplateRef('histogram');
const latest = shallowRef<Preview | null>(null);

const captureStyleOf = ({ state }: Outline): OutlineStyle =>
  state === 'tracking' || state === 'accepted'
    ? { colour: COLOURS[state], caption: '' }
    : { colour: COLOURS.setAside, caption: t(`setAside.${state}`) };

usePolling(styleOf ? LINE_PREVIEW_EVERY_MS : PREVIEW_EVERY_MS, async () => {
  // The status bar already says why there is no picture.
  latest.value = await call('rig.preview', view).catch(() => null);
  if (!latest.value || !picture.value || !histogram.value) return;
  if (marked) latest.value.outlines.push({ lumpNumber: 0, state: 'accepted', polygon: marked });
  drawPreview(picture.value, latest.value, styleOf ?? captureStyleOf);
  drawHistogram(histogram.value, latest.value.histogram);
});

function pan(rightShare: number, downShare: number): void {
  const margin = 0.5 / view.zoom;
  const moved = (centre: number, share: number): number => clamp(centre + share / view.zoom, margin, 1 - margin);
  Object.assign(view, { centreX: moved(view.centreX, rightShare), centreY: moved(view.centreY, downShare) });
}

function drag({ buttons, movementX, movementY }: PointerEvent): void {
  const sidePx = picture.value?.clientHeight;
  if (buttons === 1 && sidePx) pan(-movementX / sidePx, -movementY / sidePx);
}

useKeys({
  KeyZ: () => (view.zoom = ZOOMS[(ZOOMS.indexOf(view.zoom) + 1) % ZOOMS.length]),
  KeyX: () => (view.markClipping = !view.markClipping),
});

const banner = computed(() => {
  const problem = rig.camera.problem ?? rig.watchProblem;
  if (problem) return tProblem(problem);
  if (rig.watch === 'learning') return t('capture.learning');
  return latest.value ? '' : t('capture.noPicture');
});
const counts = computed(() => {
  if (!rig.tray || styleOf) return '';
  return t('capture.counts', { stored: rig.tray.stored, setAside: sum(Object.values(rig.tray.setAside)) });
});
</script>

<template>
  <section class="panel grow">
    <div class="stage grow">
      <canvas
        ref="picture"
        tabindex="0"
        role="img"
        :aria-label="t('capture.preview')"
        :class="{ stale: !latest, zoomed: view.zoom > 1 }"
        @pointermove="drag"
        @keydown.left="pan(-PAN_SHARE, 0)"
        @keydown.right="pan(PAN_SHARE, 0)"
        @keydown.up="pan(0, -PAN_SHARE)"
        @keydown.down="pan(0, PAN_SHARE)"
      />
      <p v-if="counts" class="counts" role="status">{{ counts }}</p>
      <p v-if="banner" class="banner">{{ banner }}</p>
    </div>
    <div class="row tools">
      <span class="muted">{{ t('capture.zoom') }}</span>
      <ElRadioGroup v-model="view.zoom" size="small" :aria-label="t('capture.zoom')">
        <ElRadioButton v-for="zoom in ZOOMS" :key="zoom" :value="zoom">{{
          t('capture.zoomLevel', { zoom })
        }}</ElRadioButton>
      </ElRadioGroup>
      <ElCheckbox v-model="view.markClipping" :label="t('capture.clipping')" />
      <ElButton v-if="rig.camera.settings?.trigger === 'software'" size="small" @click="call('rig.trigger')">
        {{ t('capture.trigger') }}
      </ElButton>
      <span class="grow" />
      <canvas ref="histogram" class="histogram" height="30" role="img" :aria-label="t('capture.histogram')" />
      <span class="muted">{{ t('capture.clipped', { share: (100 * (latest?.clippedShare ?? 0)).toFixed(1) }) }}</span>
      <span v-if="!styleOf" class="rate" :class="rig.camera.droppedFrames > 0 ? 'dropping' : 'muted'">
        {{ t('capture.rate', { fps: rig.camera.deliveredFps.toFixed(1), dropped: rig.camera.droppedFrames }) }}
      </span>
    </div>
  </section>
</template>

<style scoped>
.panel {
  flex: 1;
  gap: 6px;
  padding: 0 0 6px;
  overflow: hidden;
}
.stage {
  position: relative;
  background: #06080a;
}
.stage canvas {
  position: absolute;
  width: 100%;
  height: 100%;
  object-fit: contain;
}
.stale {
  opacity: 0.25;
}
.zoomed {
  cursor: grab;
}
.stage p {
  position: absolute;
  padding: 5px 12px;
  border-radius: 4px;
  background: #000b;
  font-size: 15px;
}
.counts {
  top: 10px;
  left: 10px;
  font-weight: 600;
}
.banner {
  bottom: 14px;
  left: 50%;
  color: var(--warning);
  transform: translateX(-50%);
}
.tools {
  gap: 12px;
  padding: 0 14px;
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}
.histogram {
  width: 160px;
  height: 30px;
  min-width: 0;
  background: var(--page);
}
.dropping {
  color: var(--warning);
}
</style>
