import type { Block } from '../kernel.ts';
import { featureKernel } from './kernel.ts';

export interface Binning {
  binOfByte: Uint8Array;
  binCount: number;
}

export function binning(bins: readonly number[]): Binning {
  const binOfByte = new Uint8Array(256);
  binOfByte.set(bins);
  return { binOfByte, binCount: Math.max(...bins) + 1 };
}

export const EVERY_BYTE = binning(Array.from({ length: 256 }, (_, byte) => byte));

export function byteCounts(bytes: Block<Uint8Array>, { binOfByte, binCount }: Binning): Float64Array {
  const kernel = featureKernel();
  const bins = kernel.copyIn(Uint8Array, binOfByte);
  const counts = kernel.allocate(Float64Array, binCount);
  kernel.exports.countBytes(bytes.address, bytes.view.length, bins.address, counts.address);
  return counts.view.slice();
}

/** A histogram that sums to 1. */
export function byteShares(bytes: Block<Uint8Array>, bins: Binning): Float64Array {
  const { length } = bytes.view;
  return byteCounts(bytes, bins).map((count) => count / length);
}
