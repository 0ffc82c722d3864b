import { svmScore } from '#core/learning/svm.ts';
import { seededRandom } from '#core/random.ts';

/** Two clouds that overlap widely, with alternating labels, in five balanced folds. */
export function overlappingClasses(count: number, dimensions: number, separation = 1) {
  const random = seededRandom(count + dimensions);
  const signs = Array.from({ length: count }, (_, at): 1 | -1 => (at % 2 ? 1 : -1));
  const coordinate = (sign) =>
    2 * (random() + random() + random()) - 3 + (sign * separation) / 2 / Math.sqrt(dimensions);
  return {
    points: signs.map((sign) => Array.from({ length: dimensions }, () => coordinate(sign))),
    signs,
    folds: signs.map((_, at) => (at >> 1) % 5),
  };
}

/** LIBSVM's stopping measure, worked out afresh in 64-bit floats. */
export function optimalityGap(svm, { points, signs }) {
  const weightOf = new Map(
    svm.supportVectors.map((vector, at) => [`${vector} ${Math.sign(svm.weights[at])}`, svm.weights[at]]),
  );
  let [highest, lowest] = [-Infinity, Infinity];
  points.forEach((point, at) => {
    const weight = weightOf.get(`${point} ${signs[at]}`) ?? 0;
    const residual = signs[at] - svmScore(svm, point);
    if (weight < Math.max(0, signs[at] * svm.c)) highest = Math.max(highest, residual);
    if (weight > Math.min(0, signs[at] * svm.c)) lowest = Math.min(lowest, residual);
  });
  return highest - lowest;
}
