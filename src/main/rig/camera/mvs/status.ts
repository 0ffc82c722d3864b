import { problem, ProblemError } from '#shared/problem.ts';
import { hex } from '../../hex.ts';

/** The vendor's status codes that the driver tells apart, without their `MV_E_` prefix. */
export const STATUS = {
  SUPPORT: 0x80000001,
  RESOURCE: 0x80000006,
  NODATA: 0x80000007,
  VERSION: 0x80000009,
  ABNORMAL_IMAGE: 0x8000000b,
  LOAD_LIBRARY: 0x8000000c,
  NORESPONSE: 0x8000001a,
  DEV_OFFLINE: 0x80000020,
  RESOURCE_IN_USE: 0x80000028,
  GC_GENERIC: 0x80000100,
  GC_ARGUMENT: 0x80000101,
  GC_RANGE: 0x80000102,
  GC_ACCESS: 0x80000106,
  GC_TIMEOUT: 0x80000107,
  GC_NODE_NOT_FOUND: 0x80000109,
  NOT_IMPLEMENTED: 0x80000200,
  WRITE_PROTECT: 0x80000202,
  ACCESS_DENIED: 0x80000203,
  BUSY: 0x80000204,
  DEV_DISCONNECT: 0x80000211,
  USB_READ: 0x80000300,
  USB_WRITE: 0x80000301,
  USB_DEVICE: 0x80000302,
  USB_GENICAM: 0x80000303,
  USB_BANDWIDTH: 0x80000304,
  USB_DRIVER: 0x80000305,
  USB_UNKNOW: 0x800003ff,
};

const ADVICE = [
  ['cameraLost', ['DEV_OFFLINE', 'DEV_DISCONNECT']],
  ['cameraInUse', ['ACCESS_DENIED', 'RESOURCE_IN_USE', 'BUSY']],
  ['cameraLacksFeature', ['SUPPORT', 'GC_GENERIC', 'GC_NODE_NOT_FOUND', 'NOT_IMPLEMENTED']],
  ['cameraSettingLocked', ['GC_ACCESS', 'WRITE_PROTECT']],
  ['cameraValueRefused', ['GC_ARGUMENT', 'GC_RANGE']],
  ['cameraUsbFault', ['USB_READ', 'USB_WRITE', 'USB_DEVICE', 'USB_GENICAM', 'USB_UNKNOW', 'NORESPONSE', 'GC_TIMEOUT']],
  ['cameraUsbBandwidth', ['USB_BANDWIDTH']],
  ['cameraUsbDriver', ['USB_DRIVER']],
  ['cameraOutOfMemory', ['RESOURCE']],
  ['mvsIncomplete', ['LOAD_LIBRARY', 'VERSION']],
] as const;

export function codeName(code: number): string {
  return `0x${hex(code, 8)}`;
}

/** Turns a failed call's status into advice. `step` is the function or camera node, for the vendor's support. */
export function checkStatus(status: number, step: string): void {
  if (status === 0) return;
  const [code] = ADVICE.find(([, names]) => names.some((name) => STATUS[name] === status)) ?? ['mvsFailed'];
  throw new ProblemError(problem(code, { step, status: codeName(status) }));
}
