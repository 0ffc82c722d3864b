import type { GaSettings } from '#shared/experiment.ts';
import type { Random } from '../random.ts';
import type { Bounds, Position, Search } from './optimiser.ts';

/** Gives every individual a chance when all are equally fit. */
const LEAST_ODDS = 1e-9;

/** Bits, lowest first, one coordinate after another. */
type Genome = Uint8Array;

function decode(genome: Genome, bits: number, bounds: Bounds): Position {
  return bounds.map(({ min, max }, axis) => {
    let value = 0;
    for (let bit = 0; bit < bits; bit++) value |= genome[axis * bits + bit] << bit;
    return min + (value / (2 ** bits - 1)) * (max - min);
  });
}

/** Roulette on fitness above the generation's worst. */
function select(genomes: Genome[], fitnesses: number[], random: Random): Genome[] {
  const worst = Math.min(...fitnesses);
  let total = 0;
  const wheel = fitnesses.map((fitness) => (total += fitness - worst + LEAST_ODDS));
  return genomes.map(() => {
    const spin = random() * total;
    return genomes[wheel.findIndex((edge) => spin <= edge)].slice();
  });
}

function crossOver(first: Genome, second: Genome, random: Random): void {
  const cut = 1 + Math.floor(random() * (first.length - 1));
  const tail = first.slice(cut);
  first.set(second.subarray(cut), cut);
  second.set(tail, cut);
}

export function* geneticSearch(settings: GaSettings, bounds: Bounds, random: Random): Search {
  const { population, iterations, bits, crossover, mutation } = settings;
  let genomes: Genome[] = Array.from({ length: population }, () =>
    Uint8Array.from({ length: bits * bounds.length }, () => (random() < 0.5 ? 0 : 1)),
  );
  for (let generation = 0; generation < iterations; generation++) {
    const fitnesses = yield genomes.map((genome) => decode(genome, bits, bounds));
    const elite = genomes[fitnesses.indexOf(Math.max(...fitnesses))];
    genomes = select(genomes, fitnesses, random);
    for (let first = 0; first + 1 < population; first += 2) {
      if (random() < crossover) crossOver(genomes[first], genomes[first + 1], random);
    }
    for (const genome of genomes) {
      for (let bit = 0; bit < genome.length; bit++) if (random() < mutation) genome[bit] ^= 1;
    }
    genomes[0] = elite;
  }
}
