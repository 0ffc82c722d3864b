import { defineStore } from 'pinia';
import { computed, ref } from 'vue';
import { isLineOpen } from '#shared/line.ts';
import type { Decision } from '#shared/model.ts';
import { onEvent } from '../app/host.ts';
import { useStation } from '../app/station.ts';

/** More lumps than one frame can show. */
const REMEMBERED_VERDICTS = 200;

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
  return {
    modelPath: ref<string>(),
    decisionsPath: ref<string>(),
    isOpen: computed(() => isLineOpen(station.rig?.line)),
    verdictOf: (lump: number) => verdicts.get(lump),
  };
});
