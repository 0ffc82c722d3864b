import type { Aim, Confusion } from '#shared/experiment.ts';
import { accuracyOf, plantRates } from '#shared/rates.ts';
import type { Sign } from '../learning/solver.ts';

/** For accuracy, the SVM's own boundary is left only for a gain of this many standard errors. */
const CLEAR_GAIN = 3;

export function confusionAt(threshold: number, scores: readonly number[], signs: readonly Sign[]): Confusion {
  const confusion: Confusion = [
    [0, 0],
    [0, 0],
  ];
  scores.forEach((score, index) => confusion[Number(signs[index] > 0)][Number(score > threshold)]++);
  return confusion;
}

export interface Cut {
  threshold: number;
  confusion: Confusion;
}

/** Every threshold that sorts the crops differently, rising: from rejecting them all to keeping them all. */
export function cutsOf(scores: readonly number[], signs: readonly Sign[]): Cut[] {
  const order = [...scores.keys()].sort((a, b) => scores[a] - scores[b]);
  const gangue = signs.filter((sign) => sign > 0).length;
  const kept = [0, 0];
  const cutAt = (threshold: number): Cut => ({
    threshold,
    confusion: [
      [kept[0], signs.length - gangue - kept[0]],
      [kept[1], gangue - kept[1]],
    ],
  });
  const cuts = [cutAt(scores[order[0]] - 1)];
  order.forEach((index, rank) => {
    kept[Number(signs[index] > 0)]++;
    const next = scores[order[rank + 1]] ?? scores[index] + 2;
    if (next > scores[index]) cuts.push(cutAt((scores[index] + next) / 2));
  });
  return cuts;
}

/** Lower is better. Within a limit the other error counts; beyond it, only how far beyond. */
function costOf(confusion: Confusion, { goal, gangueShare, limit }: Aim): number {
  if (goal === 'accuracy') return 1 - accuracyOf(confusion);
  const { misplaced, gangueInCoal, coalLost, gangueRecall } = plantRates(confusion, gangueShare);
  if (goal === 'feed') return misplaced;
  if (goal === 'yield') return coalLost > limit ? 2 + coalLost : 1 - gangueRecall;
  // Rejecting all the coal meets any limit, and serves nobody.
  if (coalLost === 1) return Infinity;
  return gangueInCoal > limit ? 2 + gangueInCoal : coalLost;
}

/** From out-of-fold scores. Of equally good thresholds, it takes the one with the fewest errors, then the nearest to 0. */
export function chooseThreshold(scores: readonly number[], signs: readonly Sign[], aim: Aim): number {
  const own = confusionAt(0, scores, signs);
  const [best] = [{ threshold: 0, confusion: own }, ...cutsOf(scores, signs)]
    .map(({ threshold, confusion }) => ({ threshold, cost: costOf(confusion, aim), accuracy: accuracyOf(confusion) }))
    .sort((a, b) => a.cost - b.cost || b.accuracy - a.accuracy || Math.abs(a.threshold) - Math.abs(b.threshold));
  if (aim.goal !== 'accuracy') return best.threshold;
  // McNemar's statistic, on the crops that the two thresholds sort differently.
  const moved = scores.filter((score) => score > 0 !== score > best.threshold).length;
  return (best.accuracy - accuracyOf(own)) * scores.length > CLEAR_GAIN * Math.sqrt(moved) ? best.threshold : 0;
}
