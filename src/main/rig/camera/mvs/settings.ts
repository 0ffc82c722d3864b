import { fail } from '#shared/problem.ts';
import type { CameraDescription, CameraSettings, PixelFormat } from '#shared/rig/camera.ts';
import type { Range } from '#shared/rig/device.ts';
import { checkInRange } from '../limits.ts';
import { formatsAmong, frameBytes, PIXEL_TYPES } from './abi.ts';
import { ifAvailable, type MvsDevice } from './device.ts';
import { codeName } from './status.ts';

const OFF = 0;
const ON = 1;
const CONTINUOUS_ACQUISITION = 2;
const FRAME_START = 3;
const FRAME_BURST_START = 6;
const RISING_EDGE = 0;
const TRIGGER_SOURCES = { hardware: 0, software: 7 };
const COLOURS = ['red', 'green', 'blue'] as const;
const UNIT_BALANCE_RATIO = 1024;
/** What a USB 3.0 link sustains. Asked for more, a camera can hang without an error until it is replugged. */
const LINK_BYTES_PER_SECOND = 350e6;

/** The settings that can be written only while the stream is stopped. */
export type StreamSettings = Pick<CameraSettings, 'region' | 'pixelFormat' | 'frameRateFps' | 'trigger'>;
/** The settings that can be written at any time. */
export type ImageSettings = Partial<Omit<CameraSettings, keyof StreamSettings>>;

export function pixelFormatOf(pixelType: number): PixelFormat {
  return formatsAmong([pixelType]).at(0) ?? fail('cameraFrameUnreadable', { pixelType: codeName(pixelType) });
}

export function readAbilities(device: MvsDevice): Omit<CameraDescription, 'model' | 'serialNumber'> {
  const rangeOf = (node: string): Range => {
    const { min, max } = device.readFloat(node);
    return { min, max };
  };
  const pixelFormats = formatsAmong(device.readEnum('PixelFormat').choices);
  if (pixelFormats.length === 0) fail('cameraNoUsableFormat');
  return {
    sensorWidthPx: device.readInt('WidthMax').value,
    sensorHeightPx: device.readInt('HeightMax').value,
    exposureUs: rangeOf('ExposureTime'),
    gainDb: rangeOf('Gain'),
    frameRateFps: rangeOf('AcquisitionFrameRate'),
    pixelFormats,
  };
}

/** A camera keeps whatever the last program left in it. */
export function takeManualControl(device: MvsDevice): void {
  device.writeEnum('AcquisitionMode', CONTINUOUS_ACQUISITION);
  device.writeEnum('ExposureAuto', OFF);
  device.writeEnum('GainAuto', OFF);
  device.run('SetBoolValue', 'AcquisitionFrameRateEnable', true);
  clearOffsets(device);
}

/** The largest width and height depend on the offsets. */
function clearOffsets(device: MvsDevice): void {
  device.writeInt('OffsetX', 0);
  device.writeInt('OffsetY', 0);
}

function writeRegion(device: MvsDevice, region: CameraSettings['region']): void {
  clearOffsets(device);
  checkInRange('region.widthPx', region.widthPx, device.readInt('Width'));
  checkInRange('region.heightPx', region.heightPx, device.readInt('Height'));
  device.writeInt('Width', region.widthPx);
  device.writeInt('Height', region.heightPx);
  device.writeInt('OffsetX', region.xPx);
  device.writeInt('OffsetY', region.yPx);
}

function writeTrigger(device: MvsDevice, trigger: CameraSettings['trigger']): void {
  const offered = ifAvailable(() => device.readEnum('TriggerSelector').choices) ?? [];
  // Each kind of trigger has its own switch. The last one selected here is the one that gets used.
  for (const kind of [FRAME_START, FRAME_BURST_START].filter((choice) => offered.includes(choice))) {
    device.writeEnum('TriggerSelector', kind);
    device.writeEnum('TriggerMode', OFF);
  }
  device.writeEnum('TriggerMode', trigger === 'off' ? OFF : ON);
  if (trigger === 'off') return;
  device.writeEnum('TriggerSource', TRIGGER_SOURCES[trigger]);
  if (trigger === 'hardware') ifAvailable(() => device.writeEnum('TriggerActivation', RISING_EDGE));
}

export function writeStreamSettings(device: MvsDevice, settings: StreamSettings): void {
  const { region, pixelFormat } = settings;
  device.writeEnum('PixelFormat', PIXEL_TYPES[pixelFormat]);
  // These two come and go with the pixel format.
  ifAvailable(() => device.writeEnum('BalanceWhiteAuto', OFF));
  ifAvailable(() => device.run('SetBoolValue', 'GammaEnable', false));
  writeRegion(device, region);
  const linkFps = LINK_BYTES_PER_SECOND / frameBytes(region.widthPx, region.heightPx, pixelFormat);
  device.writeFloat('AcquisitionFrameRate', Math.min(settings.frameRateFps, linkFps));
  writeTrigger(device, settings.trigger);
}

/** Selects the colour's ratio. Monochrome cameras and formats have none. */
function selectBalanceRatio(
  device: MvsDevice,
  colour: (typeof COLOURS)[number],
): (Range & { value: number }) | undefined {
  return ifAvailable(() => {
    device.writeEnum('BalanceRatioSelector', COLOURS.indexOf(colour));
    return device.readInt('BalanceRatio');
  });
}

export function writeImageSettings(device: MvsDevice, { exposureUs, gainDb, whiteBalance }: ImageSettings): void {
  if (exposureUs !== undefined) device.writeFloat('ExposureTime', exposureUs);
  if (gainDb !== undefined) device.writeFloat('Gain', gainDb);
  if (!whiteBalance) return;
  for (const colour of COLOURS) {
    const ratio = selectBalanceRatio(device, colour);
    if (!ratio) return;
    const range = { min: ratio.min / UNIT_BALANCE_RATIO, max: ratio.max / UNIT_BALANCE_RATIO };
    checkInRange(`whiteBalance.${colour}`, whiteBalance[colour], range);
    const wanted = Math.round(whiteBalance[colour] * UNIT_BALANCE_RATIO);
    if (wanted !== ratio.value) device.writeInt('BalanceRatio', wanted);
  }
}

function readTrigger(device: MvsDevice): CameraSettings['trigger'] {
  if (device.readEnum('TriggerMode').value === OFF) return 'off';
  return device.readEnum('TriggerSource').value === TRIGGER_SOURCES.software ? 'software' : 'hardware';
}

export function readSettings(device: MvsDevice): CameraSettings {
  const [red, green, blue] = COLOURS.map(
    (colour) => (selectBalanceRatio(device, colour)?.value ?? UNIT_BALANCE_RATIO) / UNIT_BALANCE_RATIO,
  );
  const [xPx, yPx, widthPx, heightPx] = ['OffsetX', 'OffsetY', 'Width', 'Height'].map(
    (node) => device.readInt(node).value,
  );
  return {
    exposureUs: device.readFloat('ExposureTime').value,
    gainDb: device.readFloat('Gain').value,
    whiteBalance: { red, green, blue },
    region: { xPx, yPx, widthPx, heightPx },
    frameRateFps: device.readFloat('ResultingFrameRate').value,
    pixelFormat: pixelFormatOf(device.readEnum('PixelFormat').value),
    trigger: readTrigger(device),
  };
}
