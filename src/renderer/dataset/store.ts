import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import type { Label, Part } from '#shared/dataset.ts';
import { call } from '../app/host.ts';
import { useLoaded, useStation } from '../app/station.ts';

export const PAGE_SIZE = 120;

export const useDataset = defineStore('dataset', () => {
  const station = useStation();
  const label = ref<Label | 'all'>('all');
  const part = ref<Part | 'all'>('all');
  const page = ref(1);
  const selectedIds = ref<number[]>([]);
  let anchorId: number | undefined;

  const query = computed(() => ({
    label: label.value === 'all' ? undefined : label.value,
    part: part.value === 'all' ? undefined : part.value,
    offset: (page.value - 1) * PAGE_SIZE,
    count: PAGE_SIZE,
  }));
  const listing = useLoaded('dataset', () => call('dataset.list', query.value), query);
  const shownIds = computed(() => listing.value?.crops.map(({ id }) => id) ?? []);
  watch([label, part, () => station.project], () => (page.value = 1));
  // Only what can be seen can be relabelled.
  watch(shownIds, (ids) => (selectedIds.value = selectedIds.value.filter((id) => ids.includes(id))), { flush: 'sync' });

  function select(id: number, { shiftKey, ctrlKey }: MouseEvent): void {
    const [ids, selected] = [shownIds.value, selectedIds.value];
    const [from, to] = [ids.indexOf(anchorId ?? id), ids.indexOf(id)];
    if (shiftKey && from >= 0) return void (selectedIds.value = ids.slice(Math.min(from, to), Math.max(from, to) + 1));
    anchorId = id;
    if (!ctrlKey) selectedIds.value = [id];
    else selectedIds.value = selected.includes(id) ? selected.filter((other) => other !== id) : [...selected, id];
  }

  const selectAll = (): void => void (selectedIds.value = shownIds.value);
  const relabel = (newLabel: Label): Promise<void> =>
    call('dataset.relabel', { ids: selectedIds.value, label: newLabel });
  return { label, part, page, listing, selectedIds, select, selectAll, relabel };
});
