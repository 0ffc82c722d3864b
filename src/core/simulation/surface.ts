import { randomBetween, type Random } from '../random.ts';
import type { Material, Outline } from './lump.ts';

/** Each property of the most typical coal and of the most typical gangue. Brightness is in levels of the scene. */
const EXTREMES = {
  albedo: [36, 94],
  gloss: [150, 8],
  /** How small and hard the highlights are. */
  polish: [16, 2],
  chipping: [0.85, 0.2],
  roughness: [0.17, 0.3],
  cracking: [0.85, 0.12],
  mottle: [0.16, 0.12],
  /** How much paler the ridges are, where tumbling has scuffed them. */
  wear: [0.1, 0.3],
  /** Red up and blue down, by this share. */
  warmth: [-0.035, 0.045],
};
type Surface = Record<keyof typeof EXTREMES, number>;

/** Surfaces run from bright coal through dull coal and coaly shale to pale stone; the two materials share the middle. */
export function drawSurface(material: Material, random: Random): Surface {
  const towardsMiddle = 0.56 * random() ** 1.5;
  const stoniness = material === 'coal' ? towardsMiddle : 1 - towardsMiddle;
  const properties = Object.entries(EXTREMES).map(([name, [coal, gangue]]) => {
    // Dull coal is still dark: albedo rises late.
    const share = name === 'albedo' ? stoniness ** 2 : stoniness;
    return [name, (coal + (gangue - coal) * share) * randomBetween(0.78, 1.22, random)];
  });
  return Object.fromEntries(properties) as Surface;
}

/** The planes that bound the lump from above, each as its height at the centre and its slopes in x and y. */
export function drawFacets({ sides }: Outline, sizeMm: number, random: Random): number[] {
  const facet = (angle: number, steepness: number, heightMm: number): number[] => [
    heightMm,
    -steepness * Math.cos(angle),
    -steepness * Math.sin(angle),
  ];
  const flanks = sides.flatMap(({ angle, distanceMm }) => {
    const steepness = randomBetween(0.7, 2, random);
    const rimMm = sizeMm * randomBetween(0.06, 0.2, random);
    return facet(angle + randomBetween(-0.25, 0.25, random), steepness, rimMm + steepness * distanceMm);
  });
  const turn = 2 * Math.PI * random();
  const crown = [0, 1, 2, 3, 4].flatMap((index) => {
    const steepness = randomBetween(0.05, 0.6, random);
    const heightMm = sizeMm * (randomBetween(0.3, 0.35, random) + 0.25 * steepness ** 2);
    return facet(turn + 1.26 * (index + random()), steepness, heightMm);
  });
  return [...flanks, ...crown];
}
