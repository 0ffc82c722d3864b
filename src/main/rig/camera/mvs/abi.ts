import type { PixelFormat } from '#shared/rig/camera.ts';

/** Size and field offsets in bytes, under the vendor's names. Only the fields that the driver reads are listed. */
const COMMON_STRUCTS = {
  MV_CC_DEVICE_INFO_LIST: { size: 2056, nDeviceNum: 0, pDeviceInfo: 8 },
  MV_CC_DEVICE_INFO: { nTLayerType: 12, SpecialInfo: 32 },
  MV_USB3_DEVICE_INFO: { size: 540, chModelName: 140, chSerialNumber: 396, nbcdUSB: 524 },
  MVCC_INTVALUE_EX: { size: 96, nCurValue: 0, nMax: 8, nMin: 16, nInc: 24 },
  MVCC_FLOATVALUE: { size: 28, fCurValue: 0, fMax: 4, fMin: 8 },
  MVCC_ENUMVALUE: { size: 280, nCurValue: 0, nSupportedNum: 4, nSupportValue: 8 },
};

/** The pixel-type enum takes 4 bytes on Windows and 8 on Linux, which moves every field after it. */
export const LAYOUTS = {
  windows: {
    ...COMMON_STRUCTS,
    MV_FRAME_OUT: { size: 328, pBufAddr: 0, stFrameInfo: 8 },
    MV_FRAME_OUT_INFO_EX: { nWidth: 0, nHeight: 2, enPixelType: 4, nFrameNum: 8, nFrameLen: 32, nLostPacket: 96 },
  },
  linux: {
    ...COMMON_STRUCTS,
    MV_FRAME_OUT: { size: 336, pBufAddr: 0, stFrameInfo: 8 },
    MV_FRAME_OUT_INFO_EX: { nWidth: 0, nHeight: 2, enPixelType: 8, nFrameNum: 16, nFrameLen: 40, nLostPacket: 104 },
  },
};
export type Layout = (typeof LAYOUTS)[keyof typeof LAYOUTS];

export const HOST_LAYOUT: Layout = process.platform === 'win32' ? LAYOUTS.windows : LAYOUTS.linux;

/** In order of preference: only Bayer carries colour at the full frame rate. */
export const PIXEL_TYPES: Record<PixelFormat, number> = {
  bayerRG8: 0x01080009,
  bayerGR8: 0x01080008,
  bayerGB8: 0x0108000a,
  bayerBG8: 0x0108000b,
  rgb8: 0x02180014,
  mono8: 0x01080001,
};

export function formatsAmong(pixelTypes: number[]): PixelFormat[] {
  return (Object.keys(PIXEL_TYPES) as PixelFormat[]).filter((format) => pixelTypes.includes(PIXEL_TYPES[format]));
}

export function frameBytes(widthPx: number, heightPx: number, format: PixelFormat): number {
  return widthPx * heightPx * (format === 'rgb8' ? 3 : 1);
}
