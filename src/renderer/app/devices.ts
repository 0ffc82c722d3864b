import type { Device, RigState } from '#shared/rig/settings.ts';
import { t, tProblem } from './i18n.ts';

export interface DeviceView {
  tone: 'idle' | 'good' | 'warning' | 'danger';
  reading: string;
  advice?: string;
}

function readingOf(device: Device, { camera, lights, belt, lux, line, settings }: RigState): string {
  switch (device) {
    case 'camera':
      return t('device.fps', { fps: camera.deliveredFps.toFixed(0) });
    case 'lights':
      return lights.levels?.join(' / ') ?? '';
    case 'belt':
      // Only the frames can tell what a belt with its own switch is doing.
      if (settings.belt.driver === 'manual' && line?.speedMps)
        return t('device.speed', { speed: line.speedMps.toFixed(2) });
      return belt.running ? t('device.speed', { speed: belt.speedMps.toFixed(2) }) : t('device.atRest');
    case 'lux':
      return t('device.luxValue', { lux: lux?.lux?.toFixed(0) ?? '' });
    case 'ejector':
      return t(line?.isEjecting ? 'device.ejecting' : 'device.notEjecting');
  }
}

/** Nothing for a device that the rig lacks. */
export function viewOfDevice(device: Device, rig: RigState): DeviceView | undefined {
  if (!rig[device]) return undefined;
  const { condition, problem } = rig[device];
  const advice = problem && tProblem(problem);
  if (condition === 'ready') return { tone: problem ? 'warning' : 'good', reading: readingOf(device, rig), advice };
  return { tone: condition === 'fault' ? 'danger' : 'idle', reading: t(`device.${condition}`), advice };
}
