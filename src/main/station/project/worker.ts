import { parentPort, type MessagePort } from 'node:worker_threads';
import { readRigFile, writeRigFile } from '#formats/rig-file.ts';
import type { DailyCheck, InForce, Profile } from '#shared/calibration/profile.ts';
import type { Emit } from '#shared/contract/index.ts';
import type { ProjectEvents } from '#shared/contract/project.ts';
import type { RgbImage } from '#shared/image.ts';
import { link } from '#shared/link.ts';
import type { SetAsideReason } from '#shared/rig/frames.ts';
import { type CaptureBatch, type CapturedCrop, storeCaptured, storeSetAside } from '../dataset/captured.ts';
import { threadChannel } from '../entries.ts';
import { ProjectService } from './service.ts';

const emit: Emit<ProjectEvents> = (...event) => void station.emit.asEvent(...event);
const service = new ProjectService(emit);

const { context, journal } = service;

const functions = {
  dispatch: service.dispatch,
  storeCrop(batch: CaptureBatch, captured: CapturedCrop): boolean {
    const isNew = storeCaptured(context.project, batch, captured);
    emit('changed', 'dataset');
    return isNew;
  },
  storeSetAside(batch: CaptureBatch, reason: SetAsideReason, overview: RgbImage): void {
    storeSetAside(context.project, batch, reason, overview);
    emit('changed', 'dataset');
  },
  profile: (id: string): Profile => context.project.profiles.get(id),
  inForce: (serialNumber: string): InForce | undefined => context.project.profiles.inForce(serialNumber),
  putInForce(inForce: InForce): void {
    context.project.profiles.putInForce(inForce);
    emit('changed', 'profiles');
  },
  addDailyCheck(id: string, check: DailyCheck): void {
    context.project.profiles.addDailyCheck(id, check);
    emit('changed', 'profiles');
  },
  loadLineModel: journal.loadModel.bind(journal),
  openJournal: journal.open.bind(journal),
  recordDecision: journal.record.bind(journal),
  saveTotals: journal.saveTotals.bind(journal),
  readRigFile,
  writeRigFile,
  close: (): Promise<void> => service.close(),
};
export type ProjectWorker = typeof functions;

const station = link<{ emit: (...event: unknown[]) => void }>(functions, threadChannel(parentPort as MessagePort));
