import type { PsoSettings } from '#shared/experiment.ts';
import type { Random } from '../random.ts';
import { type Bounds, keptWithin, type Position, randomPosition, type Search } from './optimiser.ts';

interface Particle {
  position: Position;
  velocity: Position;
  best: Position;
  bestFitness: number;
}

export function* particleSwarmSearch(settings: PsoSettings, bounds: Bounds, random: Random): Search {
  const { population, iterations, c1, c2, inertia, speedCap } = settings;
  const speedBounds = bounds.map(({ min, max }) => ({ min: -speedCap * (max - min), max: speedCap * (max - min) }));
  const swarm = Array.from({ length: population }, (): Particle => {
    const position = randomPosition(bounds, random);
    return { position, velocity: randomPosition(speedBounds, random), best: position, bestFitness: -Infinity };
  });

  for (let iteration = 0; iteration < iterations; iteration++) {
    const fitnesses = yield swarm.map(({ position }) => position);
    swarm.forEach((particle, index) => {
      if (fitnesses[index] <= particle.bestFitness) return;
      particle.best = particle.position;
      particle.bestFitness = fitnesses[index];
    });
    const leader = swarm.reduce((best, particle) => (particle.bestFitness > best.bestFitness ? particle : best)).best;
    for (const particle of swarm) {
      const { position, best } = particle;
      particle.velocity = particle.velocity.map((speed, axis) => {
        const pull = c1 * random() * (best[axis] - position[axis]) + c2 * random() * (leader[axis] - position[axis]);
        return keptWithin(inertia * speed + pull, speedBounds[axis]);
      });
      particle.position = position.map((value, axis) => keptWithin(value + particle.velocity[axis], bounds[axis]));
    }
  }
}
