import { fail } from '#shared/problem.ts';
import type { CameraDescription, CameraSettings } from '#shared/rig/camera.ts';
import type { Range } from '#shared/rig/device.ts';

export function checkInRange(setting: string, value: number, { min, max }: Range): void {
  if (!(value >= min && value <= max)) fail('settingOutOfRange', { setting, value, min, max });
}

/** Refuses settings that this camera cannot take, before any of them is written. */
export function checkAgainstCamera(settings: Partial<CameraSettings>, camera: CameraDescription): void {
  for (const name of ['exposureUs', 'gainDb', 'frameRateFps'] as const) {
    if (settings[name] !== undefined) checkInRange(name, settings[name], camera[name]);
  }
  const { region, pixelFormat } = settings;
  if (region) {
    checkInRange('region.widthPx', region.widthPx, { min: 1, max: camera.sensorWidthPx });
    checkInRange('region.heightPx', region.heightPx, { min: 1, max: camera.sensorHeightPx });
    checkInRange('region.xPx', region.xPx, { min: 0, max: camera.sensorWidthPx - region.widthPx });
    checkInRange('region.yPx', region.yPx, { min: 0, max: camera.sensorHeightPx - region.heightPx });
  }
  if (pixelFormat && !camera.pixelFormats.includes(pixelFormat)) {
    fail('cameraFormatUnsupported', { pixelFormat, supported: camera.pixelFormats.join(', ') });
  }
}
