import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Yields numbers spread evenly over [0, 1). */
export type Random = () => number;

/** The generator for a seed. Each `stream` of one seed is a separate sequence that overlaps no other. */
export function seededRandom(seed: number, stream = 0): Random {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds begin with almost the same numbers, so even stream 0 jumps once.
  for (let jumps = 0; jumps <= stream; jumps++) generator.jump();
  return () => uniformFloat64(generator);
}

export function randomBetween(low: number, high: number, random: Random): number {
  return low + (high - low) * random();
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  return items
    .map((item) => ({ item, rank: random() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}
