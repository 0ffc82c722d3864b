import { stringify } from 'csv-stringify/sync';
import { kernelWidthOf, METHOD_NAMES } from '#shared/experiment.ts';
import { runsOf } from '#shared/results.ts';
import type { ReportSubject } from './index.ts';

/** A row for each run and method. Scripts read it, so its column names are the same in every language. */
export function csvReport({ comparison: { settings, data, runs } }: ReportSubject): string {
  const rows = runs.flatMap((run, index) =>
    settings.methods.map((method) => {
      const [result] = runsOf([run], method);
      const [[coalAsCoal, coalAsGangue], [gangueAsCoal, gangueAsGangue]] = result.confusion;
      const { trainAccuracy, testAccuracy, c, gamma, evaluations, distinctEvaluations } = result;
      return {
        run: index + 1,
        seed: run.seed,
        split: settings.split.mode,
        method: METHOD_NAMES[method],
        ...{ trainAccuracy, testAccuracy, c, g: kernelWidthOf(gamma), gamma },
        ...{ coalAsCoal, coalAsGangue, gangueAsCoal, gangueAsGangue, evaluations, distinctEvaluations },
        ...{ trainCrops: run.trainCrops, testCrops: run.testCrops, components: run.components },
        simulatedCrops: data.simulatedCrops,
      };
    }),
  );
  return stringify(rows, { header: true });
}
