<script setup lang="ts">
import { useVirtualizer } from '@tanstack/vue-virtual';
import { computed, onMounted, onUnmounted, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { clamp } from '#shared/arithmetic.ts';
import { call } from '../app/host.ts';
import { t } from '../app/i18n.ts';
import { oneAtATime } from '../app/one-at-a-time.ts';
import { useLoaded } from '../app/station.ts';
import CropTile from '../components/CropTile.vue';
import { useDataset } from './store.ts';

/** At this size, 100,000 crops are under 2 million pixels tall; Chromium lays out up to 33 million. */
const LEAST_COLUMN_PX = 108;
const CAPTION_PX = 20;

const dataset = useDataset();
const scroller = useTemplateRef('scroller');
const widthPx = ref(0);
const columns = computed(() => Math.max(1, Math.floor(widthPx.value / LEAST_COLUMN_PX)));
const rowPx = computed(() => Math.ceil(widthPx.value / columns.value) + CAPTION_PX);
const virtualizer = useVirtualizer(
  computed(() => ({
    count: widthPx.value > 0 ? Math.ceil(dataset.ids.length / columns.value) : 0,
    getScrollElement: () => scroller.value,
    estimateSize: () => rowPx.value,
    overscan: 1,
    isScrollingResetDelay: 60,
  })),
);
const resizing = new ResizeObserver(([{ contentRect }]) => (widthPx.value = contentRect.width));
onMounted(() => scroller.value && resizing.observe(scroller.value));
onUnmounted(() => resizing.disconnect());
watch(rowPx, () => virtualizer.value.measure());

const rows = computed(() => virtualizer.value.getVirtualItems());
const visibleIds = computed(() => {
  const first = (rows.value[0]?.index ?? 0) * columns.value;
  return [...dataset.ids.subarray(first, first + rows.value.length * columns.value)];
});

// While the scroll bar is dragged, each frame shows other crops, and fetching them would only delay the last ones.
const wantedIds = shallowRef<number[]>([]);
watch([visibleIds, () => virtualizer.value.isScrolling], ([ids, isScrolling], [before]) => {
  const isLeaping = isScrolling && !ids.some((id) => before.includes(id));
  if (!isLeaping && ids.join() !== wantedIds.value.join()) wantedIds.value = ids;
});
const listings = useLoaded(
  'dataset',
  oneAtATime(async () => {
    const crops = await call('dataset.listings', { ids: wantedIds.value });
    return new Map(crops.map((crop) => [crop.id, crop]));
  }),
  wantedIds,
);
const tiles = computed(() => visibleIds.value.map((id) => ({ id, crop: listings.value?.get(id) })));

watch([() => dataset.filter, () => dataset.order], () => virtualizer.value.scrollToOffset(0));
watch(
  () => dataset.cursorId,
  (id = 0) => virtualizer.value.scrollToIndex(Math.floor(Math.max(0, dataset.ids.indexOf(id)) / columns.value)),
);

function onKey({ code, shiftKey }: KeyboardEvent): boolean {
  const { ids, cursorId = 0 } = dataset;
  const page = columns.value * Math.max(1, Math.floor((scroller.value?.clientHeight ?? 0) / rowPx.value));
  const steps: Record<string, number | undefined> = {
    ...{ ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns.value, ArrowDown: columns.value },
    ...{ PageUp: -page, PageDown: page, Home: -ids.length, End: ids.length },
  };
  const [step, at] = [steps[code], ids.indexOf(cursorId)];
  if (code === 'Enter' && at >= 0) dataset.inspectedId = cursorId;
  else if (step === undefined) return false;
  else dataset.select(ids[at < 0 && code !== 'End' ? 0 : clamp(at + step, 0, ids.length - 1)], { shiftKey });
  return true;
}
</script>

<template>
  <div
    ref="scroller"
    class="scroller grow"
    tabindex="0"
    role="listbox"
    aria-multiselectable="true"
    :aria-label="t('dataset.crops')"
    :aria-activedescendant="`crop-${dataset.cursorId}`"
    @keydown="onKey($event) && $event.preventDefault()"
  >
    <div :style="{ height: `${virtualizer.getTotalSize()}px` }">
      <div
        class="tiles"
        :style="{
          gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))`,
          gridAutoRows: `${rowPx}px`,
          transform: `translateY(${rows[0]?.start ?? 0}px)`,
        }"
      >
        <div
          v-for="{ id, crop } in tiles"
          :id="`crop-${id}`"
          :key="id"
          role="option"
          :aria-selected="dataset.selected.has(id)"
          @click="dataset.select(id, $event)"
          @dblclick="dataset.inspectedId = id"
        >
          <CropTile v-if="crop" :crop="crop" />
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.scroller {
  overflow-y: scroll;
  overflow-anchor: none;
  outline: none;
  user-select: none;
}
.scroller:focus-visible:not(:has([aria-selected='true'])) {
  outline: 2px solid var(--accent);
}
.tiles {
  display: grid;
}
[role='option'] {
  margin: 4px;
  border-radius: 4px;
  background: var(--raised);
  cursor: pointer;
}
[aria-selected='true'] {
  box-shadow: 0 0 0 3px var(--accent);
}
</style>
