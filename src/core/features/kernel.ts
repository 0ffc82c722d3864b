import wasmBytes from 'kernel:features';
import { lazyKernel } from '../kernel.ts';

interface FeatureExports {
  rgbToGrey(rgb: number, grey: number, pixelCount: number): void;
  padEdges(image: number, padded: number, side: number, margin: number): void;
  medianFilter(padded: number, filtered: number, side: number, size: number): void;
  hogCells(
    grey: number,
    side: number,
    levels: number,
    corrected: number,
    cotangents: number,
    bins: number,
    cellSide: number,
    cells: number,
  ): void;
  basicLbpCodes(grey: number, side: number, codes: number): void;
  circularLbpCodes(grey: number, side: number, points: number, radius: number, codes: number): void;
  countBytes(bytes: number, length: number, bins: number, counts: number): void;
  lookUpPlane(bytes: number, step: number, side: number, levels: number, plane: number): void;
  halvePlane(plane: number, side: number, half: number): void;
  erodeAndDilate(plane: number, side: number, eroded: number, dilated: number): void;
  surfaceSums(plane: number, side: number, eroded: number, dilated: number, logs: number, sums: number): void;
  neighbourGaps(plane: number, side: number): number;
  completedLbpCodes(plane: number, side: number, leastGap: number, signs: number, magnitudes: number): void;
  countPairs(grey: number, side: number, right: number, down: number, counts: number): void;
}

export const featureKernel = lazyKernel<FeatureExports>(wasmBytes);
