import { sum } from './arithmetic.ts';
import type { Confusion } from './experiment.ts';

export function accuracyOf([[coal, lostCoal], [missedGangue, gangue]]: Confusion): number {
  return (coal + gangue) / (coal + lostCoal + missedGangue + gangue);
}

export function sumOfConfusions(confusions: readonly Confusion[]): Confusion {
  const cell = (truth: number, called: number): number => sum(confusions.map((one) => one[truth][called]));
  return [
    [cell(0, 0), cell(0, 1)],
    [cell(1, 0), cell(1, 1)],
  ];
}

/** Shares by count of lumps. */
export interface PlantRates {
  coalRecall: number;
  gangueRecall: number;
  /** Of what is kept as coal. */
  gangueInCoal: number;
  /** Of the coal in the feed. */
  coalLost: number;
  /** Of what is rejected. */
  coalInReject: number;
  /** Of the feed. */
  misplaced: number;
}

export function plantRates([[coal, lostCoal], [missedGangue, gangue]]: Confusion, gangueShare: number): PlantRates {
  const coalLost = lostCoal / (coal + lostCoal);
  const gangueRecall = gangue / (gangue + missedGangue);
  const [keptGangue, rejectedCoal] = [gangueShare * (1 - gangueRecall), (1 - gangueShare) * coalLost];
  return {
    coalRecall: 1 - coalLost,
    gangueRecall,
    gangueInCoal: keptGangue && keptGangue / (keptGangue + (1 - gangueShare) * (1 - coalLost)),
    coalLost,
    coalInReject: rejectedCoal && rejectedCoal / (rejectedCoal + gangueShare * gangueRecall),
    misplaced: keptGangue + rejectedCoal,
  };
}
