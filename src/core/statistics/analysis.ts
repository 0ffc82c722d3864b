import type { Analysis, CropOutcome, Operation } from '#shared/analysis.ts';
import { meanOf, meanRow, quantile, spreadOf } from '#shared/arithmetic.ts';
import { type Aim, type Goal, GOALS, type Method, type Scores } from '#shared/experiment.ts';
import { accuracyOf, sumOfConfusions } from '#shared/rates.ts';
import type { Sign } from '../learning/solver.ts';
import { rocOf } from './roc.ts';
import { chooseThreshold, confusionAt } from './threshold.ts';

/** What is kept of a run so that it can be looked into without fitting again. */
export interface RunScores {
  testCropIds: number[];
  testSigns: Sign[];
  trainSigns: Sign[];
  methods: Partial<Record<Method, Scores>>;
}

/** One entrant's scores in each run. */
export type EntrantScores = (Omit<RunScores, 'methods'> & Scores)[];

function operationFor(runs: EntrantScores, aim: Aim): Operation {
  const thresholds = runs.map(({ outOfFold, trainSigns }) => chooseThreshold(outOfFold, trainSigns, aim));
  return {
    medianThreshold: quantile(thresholds, 0.5),
    confusion: sumOfConfusions(runs.map(({ test, testSigns }, run) => confusionAt(thresholds[run], test, testSigns))),
  };
}

/** Chosen inside the training parts, never by a test score. */
export function focusOf(entrants: readonly EntrantScores[]): number {
  const accuracies = entrants.map((runs) =>
    meanOf(runs.map(({ outOfFold, trainSigns }) => accuracyOf(confusionAt(0, outOfFold, trainSigns)))),
  );
  return accuracies.indexOf(Math.max(...accuracies));
}

/** Most often wrong first, and of those the most confidently wrong. */
export function outcomesOf(runs: EntrantScores): CropOutcome[] {
  const outcomes = new Map<number, CropOutcome>();
  for (const { testCropIds, testSigns, test } of runs) {
    testCropIds.forEach((id, index) => {
      const isGangue = testSigns[index] > 0;
      const outcome = outcomes.get(id) ?? {
        id,
        label: isGangue ? 'gangue' : 'coal',
        tests: 0,
        errors: 0,
        meanScore: 0,
      };
      outcome.meanScore += (test[index] - outcome.meanScore) / ++outcome.tests;
      outcome.errors += Number(test[index] > 0 !== isGangue);
      outcomes.set(id, outcome);
    });
  }
  const margin = ({ label, meanScore }: CropOutcome): number => (label === 'gangue' ? meanScore : -meanScore);
  return [...outcomes.values()].sort((a, b) => b.errors / b.tests - a.errors / a.tests || margin(a) - margin(b));
}

export function analyseScores(
  entrants: readonly EntrantScores[],
  aim: Aim,
): Pick<Analysis, 'entrants' | 'focus' | 'goals'> & { outcomes: CropOutcome[] } {
  const focus = focusOf(entrants);
  const goals = GOALS.map((goal) => [goal, operationFor(entrants[focus], { ...aim, goal })]);
  return {
    entrants: entrants.map((runs) => {
      const rocs = runs.map(({ test, testSigns }) => rocOf(test, testSigns));
      return {
        areaUnderRoc: spreadOf(rocs.map(({ area }) => area)),
        roc: meanRow(rocs.map(({ curve }) => curve)),
        aimed: operationFor(runs, aim),
      };
    }),
    focus,
    goals: Object.fromEntries(goals) as Record<Goal, Operation>,
    outcomes: outcomesOf(entrants[focus]),
  };
}
