import { fail } from '#shared/problem.ts';
import { HOST_LAYOUT } from './abi.ts';
import type { MvsLibrary } from './library.ts';
import { checkStatus } from './status.ts';
import { system } from './system.ts';

const USB_LAYER = 4;
const TEXT_BYTES = 64;
const POINTER_BYTES = 8;

export interface AttachedCamera {
  model: string;
  serialNumber: string;
  /** Binary-coded decimal: 0x0300 is USB 3.0. */
  usbVersion: number;
  /** The SDK's own record, valid until the next enumeration. */
  record: bigint;
}

function textAt(bytes: Buffer, offset: number): string {
  return bytes.toString('utf8', offset, offset + TEXT_BYTES).split('\0')[0];
}

export function enumerateUsbCameras(library: MvsLibrary): AttachedCamera[] {
  const { MV_CC_DEVICE_INFO_LIST: LIST, MV_CC_DEVICE_INFO: DEVICE, MV_USB3_DEVICE_INFO: USB } = HOST_LAYOUT;
  const list = Buffer.alloc(LIST.size);
  checkStatus(library.EnumDevices(USB_LAYER, list), 'EnumDevices');
  const cameras: AttachedCamera[] = [];
  for (let index = 0; index < list.readUInt32LE(LIST.nDeviceNum); index++) {
    const record = list.readBigUInt64LE(LIST.pDeviceInfo + index * POINTER_BYTES);
    const device = Buffer.alloc(DEVICE.SpecialInfo + USB.size);
    system.copy(device, record, device.length);
    // The SDK also lists the virtual cameras made in the MVS viewer, whose frames must not pass for real ones.
    if (device.readUInt32LE(DEVICE.nTLayerType) !== USB_LAYER) continue;
    const usb = device.subarray(DEVICE.SpecialInfo);
    cameras.push({
      model: textAt(usb, USB.chModelName),
      serialNumber: textAt(usb, USB.chSerialNumber),
      usbVersion: usb.readUInt32LE(USB.nbcdUSB),
      record,
    });
  }
  return cameras;
}

/** Never guesses: the order of the list changes from one boot to the next. */
export function chooseCamera(cameras: AttachedCamera[], serialNumber: string): AttachedCamera {
  if (cameras.length === 0) fail('cameraNotFound');
  const attached = cameras.map((camera) => `${camera.serialNumber} (${camera.model})`).join(', ');
  if (serialNumber === '') return cameras.length === 1 ? cameras[0] : fail('cameraAmbiguous', { attached });
  return (
    cameras.find((camera) => camera.serialNumber === serialNumber) ??
    fail('cameraSerialNotFound', { serialNumber, attached })
  );
}
