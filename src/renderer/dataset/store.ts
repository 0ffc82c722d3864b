import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import type { EditKind, Label } from '#shared/dataset.ts';
import type { Concern, CropFilter, CropOrder } from '#shared/dataset-views.ts';
import { call } from '../app/host.ts';
import { oneAtATime } from '../app/one-at-a-time.ts';
import { useLoaded, useStation } from '../app/station.ts';

/** Those most in need of a look come first, and near-duplicates lie side by side. */
const ORDER_OF_CONCERN: Record<Concern, CropOrder> = {
  suggested: 'certainty',
  doubted: 'disagreement',
  alike: 'alike',
  conflict: 'alike',
  blurred: 'sharpness',
  clipped: 'clipping',
};

export const useDataset = defineStore('dataset', () => {
  const station = useStation();
  /** Nothing is loaded for a grid that is not on the screen. */
  const isGridShown = ref(false);
  const view = ref<'crops' | 'health'>('crops');
  const filter = shallowRef<CropFilter>({});
  const order = ref<CropOrder>('newest');
  const selected = shallowRef<ReadonlySet<number>>(new Set());
  /** The crop that the arrow keys move from, and the one at which a range starts. */
  const cursorId = ref<number>();
  let anchorId: number | undefined;
  const inspectedId = ref<number>();

  const find = oneAtATime(async () => {
    const bytes = await call('dataset.find', { ...filter.value, order: order.value });
    return new Uint32Array(new Uint8Array(bytes).buffer);
  });
  const found = useLoaded('dataset', () => (isGridShown.value ? find() : undefined), filter, order, isGridShown);
  const ids = computed(() => found.value ?? new Uint32Array());

  watch([filter, () => station.project], () => (selected.value = new Set()), { flush: 'sync' });
  watch(
    () => station.project,
    () => ([filter.value, inspectedId.value] = [{}, undefined]),
  );
  // What has left the grid can no longer be changed by a key.
  watch(ids, (shown) => (selected.value = new Set(shown.filter((id) => selected.value.has(id)))));

  function select(id: number, { shiftKey = false, ctrlKey = false } = {}): void {
    const [from, to] = [ids.value.indexOf(anchorId ?? id), ids.value.indexOf(id)];
    const isRange = shiftKey && from >= 0;
    const next = new Set(ctrlKey ? selected.value : []);
    if (isRange) ids.value.subarray(Math.min(from, to), Math.max(from, to) + 1).forEach((one) => next.add(one));
    else if (!next.delete(id)) next.add(id);
    if (!isRange) anchorId = id;
    [selected.value, cursorId.value] = [next, id];
  }

  /** A single crop hands the selection on, so that one key press after another labels a row of them. */
  function takeSelected(): number[] {
    const taken = [...selected.value];
    const next = taken.length === 1 ? ids.value.at(ids.value.indexOf(taken[0]) + 1) : undefined;
    if (next) select(next);
    return taken;
  }

  function narrow(change: CropFilter): void {
    filter.value = { ...filter.value, ...change };
    if (change.concern) order.value = ORDER_OF_CONCERN[change.concern];
  }

  function showOnly(only: CropFilter): void {
    [filter.value, view.value, inspectedId.value] = [{}, 'crops', undefined];
    narrow(only);
  }

  return {
    ...{ isGridShown, view, filter, order, found, ids, selected, cursorId, inspectedId, select, narrow, showOnly },
    selectAll: (): void => void (selected.value = new Set(ids.value)),
    relabel: (label: Label): Promise<number> => call('dataset.relabel', { ids: takeSelected(), label }),
    edit: (kind: Exclude<EditKind, 'relabel'>): Promise<number> => call('dataset.edit', { ids: takeSelected(), kind }),
  };
});
