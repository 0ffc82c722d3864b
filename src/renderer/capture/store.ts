import { defineStore } from 'pinia';
import { reactive, ref } from 'vue';
import type { Label } from '#shared/dataset.ts';
import type { PreviewView } from '#shared/rig/frames.ts';

/** What the operator has chosen, kept while they visit other screens. */
export const useCapture = defineStore('capture', () => ({
  label: ref<Label>('coal'),
  notes: ref(''),
  view: reactive<PreviewView>({ zoom: 1, centreX: 0.5, centreY: 0.5, markClipping: false }),
}));
