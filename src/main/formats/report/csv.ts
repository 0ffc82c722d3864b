import { stringify } from 'csv-stringify/sync';
import { kernelWidthOf, METHOD_NAMES } from '#shared/experiment.ts';
import { recipeNameOf } from '#shared/recipe.ts';
import { type Comparison, recipesOf } from '#shared/results.ts';

/** A row for each recipe, run and method. Scripts read it, so its column names are the same in every language. */
export function runRows({ settings, data, runs, version, release }: Comparison): Record<string, string | number>[] {
  const recipes = recipesOf(settings).map(recipeNameOf);
  return runs.flatMap(({ seed, recipe, methods, trainCrops, testCrops, components }) =>
    settings.methods.flatMap((method) => {
      const result = methods[method];
      if (!result) return [];
      const [[coalAsCoal, coalAsGangue], [gangueAsCoal, gangueAsGangue]] = result.confusion;
      const { trainAccuracy, testAccuracy, c, gamma, evaluations, distinctEvaluations } = result;
      return {
        run: seed - settings.split.seed + 1,
        seed,
        split: settings.split.mode,
        recipe: recipes[recipe],
        method: METHOD_NAMES[method],
        ...{ trainAccuracy, testAccuracy, c, g: kernelWidthOf(gamma), gamma },
        ...{ coalAsCoal, coalAsGangue, gangueAsCoal, gangueAsGangue, evaluations, distinctEvaluations },
        ...{ trainCrops, testCrops, components, simulatedCrops: data.simulatedCrops, datasetVersion: version, release },
      };
    }),
  );
}

export function csvReport(comparison: Comparison): string {
  return stringify(runRows(comparison), { header: true });
}
