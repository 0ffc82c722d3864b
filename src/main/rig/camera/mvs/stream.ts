import { existsSync, readFileSync } from 'node:fs';
import { fail, problem, ProblemError, toProblem, type Problem } from '#shared/problem.ts';
import type { FrameInfo } from '../camera.ts';
import { frameBytes, LAYOUTS, type Layout } from './abi.ts';
import type { MvsDevice } from './device.ts';
import { pixelFormatOf } from './settings.ts';
import { checkStatus, STATUS } from './status.ts';
import { system } from './system.ts';

/** At 35 frames/s the reader may fall almost half a second behind before a frame is lost. */
const QUEUED_FRAMES = 16;
const USB_MEMORY_LIMIT_FILE = '/sys/module/usbcore/parameters/usbfs_memory_mb';

/** Linux caps the memory of all USB transfers together, by default at about three frames. Zero means no cap. */
function checkUsbMemory(neededBytes: number): Problem | undefined {
  if (!existsSync(USB_MEMORY_LIMIT_FILE)) return undefined;
  const limitMb = Number(readFileSync(USB_MEMORY_LIMIT_FILE, 'utf8'));
  const neededMb = Math.ceil(neededBytes / 2 ** 20);
  return limitMb > 0 && limitMb < neededMb ? problem('cameraUsbMemory', { limitMb, neededMb }) : undefined;
}

/** The SDK's queue of frames. */
export class MvsStream {
  running = false;
  warning: Problem | undefined;
  /** The larger layout's size, so that a library with the other layout is reported instead of overrunning memory. */
  readonly #lent = Buffer.alloc(LAYOUTS.linux.MV_FRAME_OUT.size);

  constructor(
    private readonly device: MvsDevice,
    private readonly layout: Layout,
  ) {}

  start(): void {
    this.warning = checkUsbMemory(QUEUED_FRAMES * this.device.readInt('PayloadSize').value);
    this.device.run('SetImageNodeNum', QUEUED_FRAMES);
    try {
      this.device.run('StartGrabbing');
    } catch (error) {
      throw this.warning && toProblem(error).code !== 'cameraLost' ? new ProblemError(this.warning) : error;
    }
    this.running = true;
  }

  /** Harmless when not running, and needed then too: a camera goes on streaming after its program has crashed. */
  stop(): void {
    this.device.call('StopGrabbing');
    this.running = false;
  }

  grab(target: Uint8Array, timeoutMs: number): FrameInfo | undefined {
    const status = this.device.call('GetImageBuffer', this.#lent.fill(0), Math.max(0, Math.ceil(timeoutMs)));
    if (status !== 0) {
      this.device.checkConnected();
      if (status !== STATUS.NODATA && status !== STATUS.ABNORMAL_IMAGE) checkStatus(status, 'GetImageBuffer');
      return undefined;
    }
    try {
      return this.#copyLentFrame(target);
    } finally {
      this.device.call('FreeImageBuffer', this.#lent);
    }
  }

  /** Discards an incomplete frame, which then counts as dropped by the gap that it leaves. */
  #copyLentFrame(target: Uint8Array): FrameInfo | undefined {
    const { MV_FRAME_OUT: FRAME, MV_FRAME_OUT_INFO_EX: INFO } = this.layout;
    const info = this.#lent.subarray(FRAME.stFrameInfo);
    const widthPx = info.readUInt16LE(INFO.nWidth);
    const heightPx = info.readUInt16LE(INFO.nHeight);
    const pixelFormat = pixelFormatOf(info.readUInt32LE(INFO.enPixelType));
    const bytes = frameBytes(widthPx, heightPx, pixelFormat);
    if (info.readUInt32LE(INFO.nFrameLen) < bytes || info.readUInt32LE(INFO.nLostPacket) > 0) return undefined;
    if (bytes > target.length) fail('cameraFrameTooLarge', { bytes, capacity: target.length });
    system.copy(target, this.#lent.readBigUInt64LE(FRAME.pBufAddr), bytes);
    return { widthPx, heightPx, pixelFormat, frameNumber: info.readUInt32LE(INFO.nFrameNum) };
  }
}
