import { GLYPH_CELL_PX, type MethodView } from '#shared/dataset-views.ts';
import type { RgbImage } from '#shared/image.ts';
import { hogSchema, lbpSchema, namedRecipe } from '#shared/recipe.ts';
import { denoisedGrey } from '../features/denoise.ts';
import { hogFeatures, meanCellHistograms } from '../features/hog.ts';
import { featureKernel } from '../features/kernel.ts';
import { binningOf, lbpCodes, lbpFeatures } from '../features/lbp.ts';

export function methodViewOf(crop: RgbImage): MethodView {
  const [hog, lbp] = [hogSchema.parse({}), lbpSchema.parse({})];
  return featureKernel().scoped(() => {
    const grey = denoisedGrey(crop, namedRecipe('paper').medianPx);
    const cells = meanCellHistograms(grey, { ...hog, cellPx: GLYPH_CELL_PX });
    const histogram = Array.from(lbpFeatures(grey, lbp));
    const bins = binningOf(lbp).binOfByte;
    return {
      filtered: grey.view.slice(),
      lbpImage: lbpCodes(grey, lbp).view.map((code) => (255 * bins[code]) / (histogram.length - 1)),
      glyphs: Array.from({ length: cells.length / hog.bins }, (_, cell) =>
        Array.from(cells.subarray(cell * hog.bins, (cell + 1) * hog.bins)),
      ),
      hog: Array.from(hogFeatures(grey, hog)),
      lbp: histogram,
    };
  });
}
