import { randomUUID } from 'node:crypto';
import type { CaptureConditions, Label } from '#shared/dataset.ts';
import type { Link } from '#shared/link.ts';
import type { CameraSettings } from '#shared/rig/camera.ts';
import type { Finding, LumpPictures } from '#shared/rig/frames.ts';
import type { RigState } from '#shared/rig/settings.ts';
import type { Calibration } from '../calibration/calibration.ts';
import type { CaptureBatch } from '../dataset/captured.ts';
import type { ProjectWorker } from '../project/worker.ts';

/** Sends what one rig sees to the project, with the conditions that its devices read back. */
export class Recorder {
  /** The frame loop numbers lumps from 1 each time it starts. */
  readonly #lumpPrefix = randomUUID().slice(0, 8);

  constructor(
    private readonly project: Link<ProjectWorker>,
    private readonly rigState: () => RigState,
    private readonly calibration: Calibration,
  ) {}

  /** Crops taken by hand under the same notes form one batch. */
  manualBatch(notes: string): CaptureBatch {
    return { key: `${this.#lumpPrefix} ${notes}`, notes };
  }

  /** False if the same pixels are stored already. */
  storeCrop(
    batch: CaptureBatch,
    label: Label,
    { crop, overview, lumpNumber, settings }: LumpPictures,
  ): Promise<boolean> {
    const { driver } = this.rigState().settings.camera;
    return this.project.storeCrop(batch, {
      crop,
      overview,
      label,
      lump: `${this.#lumpPrefix}-${lumpNumber}`,
      simulated: driver === 'simulated',
      // A recording does not say how it was taken.
      conditions: driver === 'replay' ? undefined : this.#conditionsWith(settings),
    });
  }

  storeSetAside(batch: CaptureBatch, { verdict, overview }: Exclude<Finding, { verdict: 'accepted' }>): Promise<void> {
    return this.project.storeSetAside(batch, verdict, overview);
  }

  #conditionsWith(camera: CameraSettings): CaptureConditions {
    const { settings, lights, belt, lux } = this.rigState();
    const profile = this.calibration.profileState(camera);
    return {
      camera,
      lightLevels: lights.levels,
      beltSpeedMps: belt.speedMps,
      lux: lux?.lux,
      mmPerPixel: settings.mmPerPixel,
      profile: profile && { id: profile.id, name: profile.name, hasLeft: profile.departures.length > 0 },
    };
  }
}
