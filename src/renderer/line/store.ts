import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import { isLineOpen } from '#shared/line.ts';
import type { Decision } from '#shared/model.ts';
import { onEvent } from '../app/host.ts';
import { useStation } from '../app/station.ts';

/** More lumps than one frame can show. */
const REMEMBERED_VERDICTS = 200;
const MODEL_KEY = 'lineModel';

/** What the operator has chosen, kept while they visit other screens, and the latest verdicts by lump. */
export const useLine = defineStore('line', () => {
  const station = useStation();
  const verdicts = new Map<number, Decision>();
  onEvent((name, payload) => {
    if (name !== 'decision') return;
    verdicts.set(payload.lump, payload.label);
    const [oldest] = verdicts.keys();
    if (verdicts.size > REMEMBERED_VERDICTS) verdicts.delete(oldest);
  });
  // An operator who starts the computer for each shift should not have to find the file again.
  const modelPath = ref(localStorage.getItem(MODEL_KEY) || undefined);
  watch(modelPath, (path = '') => localStorage.setItem(MODEL_KEY, path));
  return {
    modelPath,
    decisionsPath: ref<string>(),
    isOpen: computed(() => isLineOpen(station.rig?.line)),
    verdictOf: (lump: number) => verdicts.get(lump),
  };
});
