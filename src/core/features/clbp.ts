import { countOnes } from '#shared/arithmetic.ts';
import type { FamilySettings } from '#shared/recipe.ts';
import type { Block } from '../kernel.ts';
import { binning, byteShares } from './histogram.ts';
import { featureKernel } from './kernel.ts';
import { logPyramid } from './pyramid.ts';

const NEIGHBOURS = 8;

/** A ring with at most two changes goes by its number of ones; all other rings share the last bin. */
export const UNIFORM_BINS = binning(
  Array.from({ length: 256 }, (_, code) => {
    const turned = (code >> 1) | ((code & 1) << (NEIGHBOURS - 1));
    return countOnes(code ^ turned) <= 2 ? countOnes(code) : NEIGHBOURS + 1;
  }),
);

/** At each scale, the histograms of sign and of magnitude patterns. Square roots even out their bins' noise. */
export function clbpFeatures(grey: Block<Uint8Array>, { scales }: FamilySettings['clbp']): number[] {
  const kernel = featureKernel();
  return logPyramid(grey.address, 1, scales).flatMap(({ block, sidePx }) => {
    const codes = [kernel.allocate(Uint8Array, sidePx ** 2), kernel.allocate(Uint8Array, sidePx ** 2)];
    const meanGap = kernel.exports.neighbourGaps(block.address, sidePx) / (NEIGHBOURS * sidePx ** 2);
    kernel.exports.completedLbpCodes(block.address, sidePx, Math.ceil(meanGap), codes[0].address, codes[1].address);
    return codes.flatMap((image) => Array.from(byteShares(image, UNIFORM_BINS), Math.sqrt));
  });
}
