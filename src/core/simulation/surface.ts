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

// prettier-ignore
const FOREIGN: Record<'wood' | 'metal' | 'plastic', Surface> = {
  wood: { albedo: 125, gloss: 4, polish: 2, chipping: 0.08, roughness: 0.2, cracking: 0.5, mottle: 0.3, wear: 0.1, warmth: 0.38 },
  metal: { albedo: 135, gloss: 190, polish: 5, chipping: 0.05, roughness: 0.12, cracking: 0.1, mottle: 0.04, wear: 0.5, warmth: -0.05 },
  plastic: { albedo: 140, gloss: 50, polish: 10, chipping: 0.04, roughness: 0.1, cracking: 0.03, mottle: 0.03, wear: 0.05, warmth: -0.5 },
};

function varied(valueOf: (name: keyof Surface) => number, random: Random): Surface {
  const names = Object.keys(EXTREMES) as (keyof Surface)[];
  return Object.fromEntries(names.map((name) => [name, valueOf(name) * randomBetween(0.78, 1.22, random)])) as Surface;
}

/** Surfaces run from bright coal through dull coal and coaly shale to pale stone; the two materials share the middle. */
export function drawSurface(material: Material, random: Random): Surface {
  if (material === 'foreign') {
    const kinds = Object.values(FOREIGN);
    const typical = kinds[Math.floor(kinds.length * random())];
    return varied((name) => typical[name], random);
  }
  const towardsMiddle = 0.56 * random() ** 1.5;
  const stoniness = material === 'coal' ? towardsMiddle : 1 - towardsMiddle;
  return varied((name) => {
    const [coal, gangue] = EXTREMES[name];
    // Dull coal is still dark: albedo rises late.
    const share = name === 'albedo' ? stoniness ** 2 : stoniness;
    return coal + (gangue - coal) * share;
  }, random);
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
