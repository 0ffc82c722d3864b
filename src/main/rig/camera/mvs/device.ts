import { clamp } from '#shared/arithmetic.ts';
import { fail, toProblem } from '#shared/problem.ts';
import type { Range } from '#shared/rig/device.ts';
import { sleep } from '../../clock.ts';
import { HOST_LAYOUT } from './abi.ts';
import type { MvsFunction, MvsLibrary } from './library.ts';
import { checkStatus, STATUS } from './status.ts';

const EXCLUSIVE_ACCESS = 1;
const USB_TRIES = 5;
const USB_RETRY_MS = 150;
const { MVCC_INTVALUE_EX: INT, MVCC_FLOATVALUE: FLOAT, MVCC_ENUMVALUE: ENUM } = HOST_LAYOUT;

interface NumberNode extends Range {
  value: number;
}

/** For nodes that a model may lack, or that the present pixel format switches off. */
export function ifAvailable<Value>(access: () => Value): Value | undefined {
  try {
    return access();
  } catch (error) {
    if (['cameraLacksFeature', 'cameraSettingLocked'].includes(toProblem(error).code)) return undefined;
    throw error;
  }
}

/** One open camera handle, and typed access to its GenICam nodes. */
export class MvsDevice {
  #handle: bigint | undefined;

  constructor(
    private readonly library: MvsLibrary,
    record: bigint,
  ) {
    const created: bigint[] = [0n];
    checkStatus(library.CreateHandle(created, record), 'CreateHandle');
    [this.#handle] = created;
    const status = this.call('OpenDevice', EXCLUSIVE_ACCESS, 0);
    if (status !== 0) this.call('DestroyHandle');
    checkStatus(status, 'OpenDevice');
  }

  /** Returns the bare status. */
  call(name: MvsFunction, ...values: unknown[]): number {
    return this.library[name](this.#handle ?? fail('cameraClosed'), ...values);
  }

  /** An unplugged camera can fail with any status, so the SDK is asked whether it is still there. */
  checkConnected(): void {
    if (!this.call('IsDeviceConnected')) fail('cameraLost');
  }

  /** Throws advice on failure. USB transfers can fail for about half a second after opening, so they are retried. */
  run(name: MvsFunction, ...values: unknown[]): void {
    for (let tries = 1; ; tries++) {
      const status = this.call(name, ...values);
      if (status === 0) return;
      this.checkConnected();
      if (tries === USB_TRIES || ![STATUS.USB_READ, STATUS.USB_WRITE].includes(status)) {
        checkStatus(status, typeof values[0] === 'string' ? values[0] : name);
      }
      sleep(USB_RETRY_MS);
    }
  }

  readInt(node: string): NumberNode & { step: number } {
    const bytes = this.#read('GetIntValueEx', node, INT.size);
    const at = (offset: number): number => Number(bytes.readBigInt64LE(offset));
    return { value: at(INT.nCurValue), min: at(INT.nMin), max: at(INT.nMax), step: Math.max(1, at(INT.nInc)) };
  }

  /** Writes the allowed value at or below the one given. */
  writeInt(node: string, value: number): void {
    const { min, step } = this.readInt(node);
    this.run('SetIntValueEx', node, value - ((value - min) % step));
  }

  /** Rounded to the digits that 32 bits hold, so that a limit of 0.1 does not read as 0.10000000149. */
  readFloat(node: string): NumberNode {
    const bytes = this.#read('GetFloatValue', node, FLOAT.size);
    const at = (offset: number): number => Number(bytes.readFloatLE(offset).toPrecision(7));
    return { value: at(FLOAT.fCurValue), min: at(FLOAT.fMin), max: at(FLOAT.fMax) };
  }

  /** Keeps to the node's exact limits, which the rounded ones may overstep. */
  writeFloat(node: string, value: number): void {
    const bytes = this.#read('GetFloatValue', node, FLOAT.size);
    this.run('SetFloatValue', node, clamp(value, bytes.readFloatLE(FLOAT.fMin), bytes.readFloatLE(FLOAT.fMax)));
  }

  readEnum(node: string): { value: number; choices: number[] } {
    const bytes = this.#read('GetEnumValue', node, ENUM.size);
    return {
      value: bytes.readUInt32LE(ENUM.nCurValue),
      choices: Array.from({ length: bytes.readUInt32LE(ENUM.nSupportedNum) }, (_, index) =>
        bytes.readUInt32LE(ENUM.nSupportValue + 4 * index),
      ),
    };
  }

  writeEnum(node: string, value: number): void {
    this.run('SetEnumValue', node, value);
  }

  /** Statuses are ignored: these calls fail on a camera that has gone, and the handle must be released regardless. */
  close(): void {
    if (this.#handle === undefined) return;
    for (const name of ['StopGrabbing', 'CloseDevice', 'DestroyHandle'] as const) this.call(name);
    this.#handle = undefined;
  }

  #read(getter: MvsFunction, node: string, size: number): Buffer {
    const bytes = Buffer.alloc(size);
    this.run(getter, node, bytes);
    return bytes;
  }
}
