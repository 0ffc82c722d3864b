import type { FoldedPoints } from './cross-validation.ts';
import type { SvmParameters } from './solver.ts';
import { fitSvm, svmScore } from './svm.ts';

/** Each point's decision value from the SVM that was fitted without its fold. */
export function outOfFoldScores(
  { points, signs, folds }: FoldedPoints,
  parameters: SvmParameters,
  tolerance: number,
): number[] {
  const svms = Array.from({ length: new Set(folds).size }, (_, fold) => {
    const isKnown = (_: unknown, index: number): boolean => folds[index] !== fold;
    return fitSvm({ points: points.filter(isKnown), signs: signs.filter(isKnown) }, parameters, tolerance);
  });
  return points.map((point, index) => svmScore(svms[folds[index]], point));
}
