import type { GaSettings } from '#shared/experiment.ts';
import type { Random } from '../random.ts';
import type { Bounds, Search } from './optimiser.ts';

/** Gives every individual a chance when all are equally fit. */
const LEAST_ODDS = 1e-9;

/** An integer for each coordinate. Its bits are counted lowest first, one coordinate after another. */
type Genome = number[];

/** Roulette on fitness above the generation's worst. */
function select(genomes: Genome[], fitnesses: number[], random: Random): Genome[] {
  const worst = Math.min(...fitnesses);
  let total = 0;
  const wheel = fitnesses.map((fitness) => (total += fitness - worst + LEAST_ODDS));
  return genomes.map(() => {
    const spin = random() * total;
    let slot = 0;
    while (wheel[slot] < spin) slot++;
    return genomes[slot].slice();
  });
}

function crossOver(first: Genome, second: Genome, bits: number, random: Random): void {
  const cut = 1 + Math.floor(random() * (first.length * bits - 1));
  for (let axis = Math.floor(cut / bits); axis < first.length; axis++) {
    const swapped = (first[axis] ^ second[axis]) & (-1 << Math.max(0, cut - axis * bits));
    first[axis] ^= swapped;
    second[axis] ^= swapped;
  }
}

/** Flips each bit with the same chance. Drawing the gaps between flips does that with far fewer random numbers. */
function mutate(genomes: Genome[], { bits, mutation }: GaSettings, random: Random): void {
  const length = genomes[0].length * bits;
  const gap = (): number => Math.floor(Math.log1p(-random()) / Math.log1p(-mutation));
  for (let at = gap(); at < genomes.length * length; at += 1 + gap()) {
    genomes[Math.floor(at / length)][Math.floor((at % length) / bits)] ^= 1 << (at % bits);
  }
}

export function* geneticSearch(settings: GaSettings, bounds: Bounds, random: Random): Search {
  const { population, iterations, bits, crossover } = settings;
  const levels = 2 ** bits;
  let genomes = Array.from({ length: population }, (): Genome => bounds.map(() => Math.floor(random() * levels)));
  for (let generation = 0; generation < iterations; generation++) {
    const fitnesses = yield genomes.map((genome) =>
      bounds.map(({ min, max }, axis) => min + (genome[axis] / (levels - 1)) * (max - min)),
    );
    const elite = genomes[fitnesses.indexOf(Math.max(...fitnesses))];
    genomes = select(genomes, fitnesses, random);
    for (let first = 0; first + 1 < population; first += 2) {
      if (random() < crossover) crossOver(genomes[first], genomes[first + 1], bits, random);
    }
    mutate(genomes, settings, random);
    genomes[0] = elite;
  }
}
