import type { GwoSettings } from '#shared/experiment.ts';
import type { Random } from '../random.ts';
import { type Bounds, keptWithin, type Position, randomPosition, type Search } from './optimiser.ts';

const LEADER_COUNT = 3;

interface Wolf {
  position: Position;
  fitness: number;
}

/** Alpha, beta and delta: the best distinct positions so far. The sort is stable, so the earlier wins a tie. */
function chooseLeaders(wolves: Wolf[]): Wolf[] {
  const leaders: Wolf[] = [];
  for (const wolf of wolves.toSorted((a, b) => b.fitness - a.fitness)) {
    const isNew = leaders.every(({ position }) => position.some((value, axis) => value !== wolf.position[axis]));
    if (isNew && leaders.push(wolf) === LEADER_COUNT) break;
  }
  return leaders;
}

/** The paper's equations 14 to 21. */
export function* greyWolfSearch({ population, iterations }: GwoSettings, bounds: Bounds, random: Random): Search {
  let pack: Position[] = Array.from({ length: population }, () => randomPosition(bounds, random));
  let leaders: Wolf[] = [];
  for (let iteration = 0; iteration < iterations; iteration++) {
    const fitnesses = yield pack;
    leaders = chooseLeaders([...leaders, ...pack.map((position, index) => ({ position, fitness: fitnesses[index] }))]);
    const reach = 2 - (2 * iteration) / iterations;
    pack = pack.map((position) =>
      position.map((value, axis) => {
        let sum = 0;
        for (const leader of leaders) {
          const prey = leader.position[axis];
          sum += prey - (2 * reach * random() - reach) * Math.abs(2 * random() * prey - value);
        }
        return keptWithin(sum / leaders.length, bounds[axis]);
      }),
    );
  }
}
