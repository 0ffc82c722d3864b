import { encodePng } from '#formats/image.ts';
import type { Project } from '#store/project.ts';
import type { CaptureConditions, Label } from '#shared/dataset.ts';
import type { RgbImage } from '#shared/image.ts';
import type { SetAsideReason } from '#shared/rig/frames.ts';
import { factsOf } from './tasks.ts';

/** Captures with the same key go into one batch. */
export interface CaptureBatch {
  key: string;
  notes: string;
}

export interface CapturedCrop {
  crop: RgbImage;
  overview: RgbImage;
  label: Label;
  lump: string;
  simulated: boolean;
  conditions?: CaptureConditions;
}

const batchIds = new WeakMap<Project, Map<string, number>>();

/** The batch is made with the first thing stored in it, and remembered only once that is on the disk. */
function inBatch<Result>(
  project: Project,
  { key, notes }: CaptureBatch,
  store: (batchId: () => number) => Result,
): Result {
  const known = batchIds.get(project) ?? new Map<string, number>();
  let id = known.get(key);
  const result = project.transaction(() => store(() => (id ??= project.crops.addBatch('capture', notes))));
  if (id) batchIds.set(project, known.set(key, id));
  return result;
}

/** True once the crop is on the disk; false if the same pixels already are. */
export function storeCaptured(
  project: Project,
  batch: CaptureBatch,
  { crop, overview, ...facts }: CapturedCrop,
): boolean {
  const content = { ...factsOf(crop), scaleFactor: 1, png: encodePng(crop), overviewPng: encodePng(overview) };
  return inBatch(project, batch, (batchId) => {
    if (project.crops.withPixels(content.pixelSha256)) return false;
    project.crops.add(batchId(), 'capture', { ...content, ...facts });
    return true;
  });
}

export function storeSetAside(project: Project, batch: CaptureBatch, reason: SetAsideReason, overview: RgbImage): void {
  inBatch(project, batch, (batchId) => project.crops.addSetAside(batchId(), reason, encodePng(overview)));
}
