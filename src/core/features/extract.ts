import { CROP_SIDE_PX, type RgbImage } from '#shared/image.ts';
import { fail } from '#shared/problem.ts';
import { FAMILY_NAMES, type FamilyName, type FamilySettings, type Recipe } from '#shared/recipe.ts';
import type { Block } from '../kernel.ts';
import { clbpFeatures, UNIFORM_BINS } from './clbp.ts';
import { colourFeatures } from './colour.ts';
import { denoisedGrey } from './denoise.ts';
import { glcmFeatures } from './glcm.ts';
import { hogFeatures, hogLength } from './hog.ts';
import { featureKernel } from './kernel.ts';
import { binningOf, lbpFeatures } from './lbp.ts';
import { surfaceFeatures } from './surface.ts';
import { toneFeatures } from './tone.ts';

interface Family<Settings> {
  length(settings: Settings): number;
  extract(grey: Block<Uint8Array>, settings: Settings, crop: RgbImage): ArrayLike<number>;
}

const FAMILIES: { [Name in FamilyName]: Family<FamilySettings[Name]> } = {
  tone: { length: () => 3, extract: toneFeatures },
  surface: { length: ({ scales }) => 4 * scales, extract: surfaceFeatures },
  colour: { length: () => 4, extract: (_grey, _settings, crop) => colourFeatures(crop) },
  clbp: { length: ({ scales }) => 2 * UNIFORM_BINS.binCount * scales, extract: clbpFeatures },
  glcm: { length: ({ scales }) => 4 * scales, extract: glcmFeatures },
  hog: { length: hogLength, extract: hogFeatures },
  lbp: { length: (settings) => binningOf(settings).binCount, extract: lbpFeatures },
};

/** One family of a recipe, and where its features lie among all of them. */
export interface RecipePart<Name extends FamilyName = FamilyName> {
  name: Name;
  settings: FamilySettings[Name];
  start: number;
  end: number;
}

const familyOf = <Name extends FamilyName>(name: Name): Family<FamilySettings[Name]> => FAMILIES[name];

/** Refuses a recipe that has no family, or whose HOG block exceeds the crop. */
export function partsOf(recipe: Recipe): RecipePart[] {
  const { hog } = recipe;
  if (hog && hogLength(hog) === 0) {
    fail('hogBlockTooLarge', { blockCells: hog.blockCells, cellPx: hog.cellPx, cropPx: CROP_SIDE_PX });
  }
  const parts: RecipePart[] = [];
  let end = 0;
  for (const name of FAMILY_NAMES) {
    const settings = recipe[name];
    if (settings) parts.push({ name, settings, start: end, end: (end += familyOf(name).length(settings)) });
  }
  return parts.length > 0 ? parts : fail('noFeatures');
}

export function featureCount(recipe: Recipe): number {
  return Math.max(...partsOf(recipe).map(({ end }) => end));
}

/** The features of a 200x200 crop, family after family. */
export function extractFeatures(crop: RgbImage, recipe: Recipe): Float64Array {
  const kernel = featureKernel();
  const parts = partsOf(recipe);
  const features = new Float64Array(parts[parts.length - 1].end);
  kernel.scoped(() => {
    const grey = denoisedGrey(crop, recipe.medianPx);
    for (const { name, settings, start } of parts) {
      kernel.scoped(() => features.set(familyOf(name).extract(grey, settings, crop), start));
    }
  });
  return features;
}
