import type { Drift } from '#core/trust/drift.ts';
import { imagingDifferences } from '#core/trust/imaging.ts';
import type { Model } from '#formats/model-file.ts';
import type { ImagingConditions } from '#shared/model.ts';
import { type Problem, problem } from '#shared/problem.ts';
import type { RigState } from '#shared/rig/settings.ts';
import type { Keep } from '../calibration/calibration.ts';
import type { Rig } from '../rig/rig.ts';

type Described = Pick<Model, 'card' | 'profile'>;

/** How the model's crops were taken, but for the light that a daily check has since put back under the same profile. */
function wantedImaging({ card, profile }: Described, { calibration, settings }: Rig): ImagingConditions | undefined {
  if (!card.imaging) return undefined;
  const wanted = structuredClone(card.imaging);
  if (profile && calibration.inForce?.profile.id === profile.id) {
    const [now, first] = [calibration.inForce.settings, profile.settings];
    if (now.imaging.gainDb !== first.imaging.gainDb) wanted.camera.gainDb = now.imaging.gainDb;
    if (now.lightLevels.join() !== first.lightLevels.join()) wanted.lightLevels = now.lightLevels;
  }
  // Knobs can be neither set nor read.
  if (settings.lights.driver === 'manual') delete wanted.lightLevels;
  return wanted;
}

/** Sets the rig as the model's crops were taken, and returns how that was. The belt keeps the line's own speed. */
export async function applyModelSettings(
  model: Described,
  rig: Rig,
  keep: Keep,
): Promise<ImagingConditions | undefined> {
  const { camera, settings } = rig.state;
  const { card, profile } = model;
  const isSimulated = settings.camera.driver === 'simulated';
  if (settings.camera.driver === 'replay' || card.simulated !== isSimulated) return wantedImaging(model, rig);
  // A dark frame and flat field fit only the camera that they were measured on.
  const isOwn = profile && profile.camera.serialNumber === camera.description?.serialNumber;
  if (isOwn && rig.calibration.inForce?.profile.id !== profile.id) {
    const { beltSpeedMps } = settings;
    const { hzPerMps } = rig.devices;
    await rig.calibration.apply({ profile, settings: { ...profile.settings, beltSpeedMps, hzPerMps } }, keep);
  }
  const wanted = wantedImaging(model, rig);
  if (!wanted) return undefined;
  const { exposureUs, gainDb, whiteBalance, pixelFormat } = wanted.camera;
  const differs = (isLight: boolean): boolean =>
    differencesOn(rig.state, wanted).some(
      ({ setting }) => setting !== 'mmPerPixel' && setting.startsWith('lightLevels') === isLight,
    );
  if (differs(false)) await rig.setCamera({ exposureUs, gainDb, whiteBalance, pixelFormat });
  if (wanted.lightLevels && differs(true)) await rig.setLights(wanted.lightLevels);
  return wanted;
}

function differencesOn(rig: RigState, wanted: ImagingConditions): ReturnType<typeof imagingDifferences> {
  const [camera, lightLevels] = [rig.camera.settings ?? wanted.camera, rig.lights.levels];
  return imagingDifferences(wanted, { camera, lightLevels, mmPerPixel: rig.settings.mmPerPixel });
}

/** Why this model's verdicts on this rig are not to be acted on. */
export function distrustOf(rig: RigState, isSimulatedModel: boolean, wanted?: ImagingConditions): Problem | undefined {
  if (isSimulatedModel && rig.settings.camera.driver !== 'simulated') return problem('modelIsSimulated');
  const [difference] = wanted ? differencesOn(rig, wanted) : [];
  return difference && problem('imagingUnlikeModel', { ...difference });
}

/** Why no pulse can be timed on this rig. */
export function timingObstacleOf({ settings, camera }: RigState): Problem | undefined {
  if (settings.ejector.driver === 'none') return problem('noEjector');
  const isTriggered = camera.settings && camera.settings.trigger !== 'off';
  return settings.camera.driver === 'replay' || isTriggered ? problem('ejectNeedsLiveFrames') : undefined;
}

export function driftAlarms({ alarms, brightnessRatio }: Drift): Problem[] {
  const percent = Math.round(100 * brightnessRatio);
  return alarms.map((kind) =>
    kind === 'brightness' ? problem('brightnessDrift', { percent }) : problem('featureDrift'),
  );
}
