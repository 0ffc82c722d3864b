import { z } from 'zod';
import type { Curves } from '../results.ts';
import { profileCalls } from './calibration.ts';
import { answers, nothing, path } from './call.ts';
import { DATASET_JOBS, datasetCalls } from './dataset.ts';
import { EXPERIMENT_JOBS, experimentCalls } from './experiments.ts';
import { lineRecordCalls } from './line.ts';
import { MODEL_JOBS, modelCalls } from './models.ts';

export const PROJECT_EXTENSION = 'ganguelab';
const JOB_KINDS = [...DATASET_JOBS, ...EXPERIMENT_JOBS, ...MODEL_JOBS] as const;
export type JobKind = (typeof JOB_KINDS)[number];

export interface ProjectInfo {
  path: string;
  name: string;
  /** Differs between openings, so that a page never shows another project's cached pictures. */
  opening: string;
}

export interface Job {
  kind: JobKind;
  doneShare: number;
  secondsLeft?: number;
  curves?: Curves;
}

export interface FolderListing {
  /** Ends in a separator, so that a name can follow it. */
  folder: string;
  parent: string;
  entries: { name: string; path: string; isFolder: boolean }[];
}

export const projectFileCalls = {
  'project.open': answers<ProjectInfo>()(z.strictObject({ path, create: z.boolean().default(false) })),
  'project.current': answers<ProjectInfo | null>()(nothing),
  /** `discardIfUnused` removes a file that this opening created and stored nothing in. */
  'project.close': answers()(z.strictObject({ discardIfUnused: z.boolean().default(false) })),
  'jobs.list': answers<Job[]>()(nothing),
  'jobs.cancel': answers()(z.strictObject({ kind: z.enum(JOB_KINDS) })),
  'files.list': answers<FolderListing>()(z.strictObject({ folder: path.optional() })),
};

/** Calls that touch no device. */
export const projectCalls = {
  ...projectFileCalls,
  ...datasetCalls,
  ...experimentCalls,
  ...modelCalls,
  ...lineRecordCalls,
  ...profileCalls,
};

export interface ProjectEvents {
  project: ProjectInfo | null;
  changed: 'dataset' | 'comparisons' | 'models' | 'profiles';
  jobs: Job[];
}
