import { z } from 'zod';
import type { ClassLabel } from './dataset.ts';
import type { Confusion, MethodRun, Run, TrainingSettings } from './experiment.ts';
import type { Provenance } from './results.ts';
import { cameraSettingsSchema } from './rig/camera.ts';
import { lightLevelsSchema } from './rig/lights.ts';
import type { Text } from './texts/text.ts';

export const imagingConditionsSchema = z.object({
  camera: cameraSettingsSchema,
  lightLevels: lightLevelsSchema.optional(),
  mmPerPixel: z.number().positive(),
});
export type ImagingConditions = z.infer<typeof imagingConditionsSchema>;

export interface ModelCard extends Provenance<TrainingSettings>, Omit<Run, 'methods'> {
  result: MethodRun;
  /** Some of its crops came from the simulator. */
  simulated: boolean;
  testLumps: number;
  unknownTestCrops: number;
  /** How most training crops were taken; null if they were all imported. */
  imaging: ImagingConditions | null;
  /** Of the calibration profile that the model carries. */
  profileName: string | null;
  /** What a reader must know before relying on it, in words, so that the file explains itself. */
  limits: Text[];
}

export interface ModelListing {
  id: number;
  card: ModelCard;
}

export type Decision = ClassLabel | 'unknown';

export interface Classification {
  /** By the sign of the score, also where the crop is unknown. */
  label: ClassLabel;
  score: number;
  unknown: boolean;
  novelty: number;
}

export interface Verdict extends Classification {
  file: string;
}

/** A time when a model was put in service. */
export interface ServiceEntry {
  modelId: number;
  startedAt: string;
  rolledBackAt: string | null;
}

/** Two models on the test crops of either that neither trained on, nor on their lumps. */
export interface ModelContest {
  crops: number;
  lumps: number;
  models: { id: number; confusion: Confusion; unknownCrops: number }[];
  disagreements: { cropId: number; label: ClassLabel; rightModelId: number }[];
}
