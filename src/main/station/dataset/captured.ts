import { encodePng } from '#formats/image.ts';
import type { Project } from '#store/project.ts';
import type { CaptureConditions, Label } from '#shared/dataset.ts';
import type { RgbImage } from '#shared/image.ts';
import type { SetAsideReason } from '#shared/rig/frames.ts';
import { contentOf } from './tasks.ts';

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
  conditions: CaptureConditions;
}

const batchIds = new WeakMap<Project, Map<string, number>>();

function inBatch(project: Project, { key, notes }: CaptureBatch, store: (batchId: number) => void): void {
  const known = batchIds.get(project) ?? new Map<string, number>();
  const batchId = project.transaction(() => {
    const id = known.get(key) ?? project.crops.addBatch('capture', notes);
    store(id);
    return id;
  });
  batchIds.set(project, known.set(key, batchId));
}

/** True once the crop is on the disk; false if the same pixels already are. */
export function storeCaptured(
  project: Project,
  batch: CaptureBatch,
  { crop, overview, ...facts }: CapturedCrop,
): boolean {
  const content = contentOf({ crop, scaleFactor: 1 });
  if (project.crops.labelsOfPixels(content.pixelSha256).length > 0) return false;
  inBatch(project, batch, (batchId) =>
    project.crops.add(batchId, 'capture', { ...content, ...facts, overviewPng: encodePng(overview) }),
  );
  return true;
}

export function storeSetAside(project: Project, batch: CaptureBatch, reason: SetAsideReason, overview: RgbImage): void {
  inBatch(project, batch, (batchId) => project.crops.addSetAside(batchId, reason, encodePng(overview)));
}
