import { METHOD_NAMES } from '../experiment.ts';
import { recipeNameOf } from '../recipe.ts';
import { type Comparison, type Entrant, entrantsOf, type MethodSummary, recipesOf, summarise } from '../results.ts';
import type { Translate } from '../texts/results.ts';
import { styleOf } from './charts.ts';

const MAX_CHARTED = 8;

export interface ShownEntrant extends Entrant, MethodSummary {
  /** Its method, its recipe, or both: whichever tells it from the others. */
  name: string;
  style: number;
}

export function recipeNamesOf({ settings }: Comparison, t: Translate): string[] {
  return recipesOf(settings).map((recipe) => t(`recipe.${recipeNameOf(recipe)}`));
}

export function shownEntrants(comparison: Comparison, t: Translate): ShownEntrant[] {
  const recipes = recipeNamesOf(comparison, t);
  return entrantsOf(comparison).map((entrant, index) => {
    const [recipe, method] = [recipes[entrant.recipe], METHOD_NAMES[entrant.method]];
    const name = comparison.settings.methods.length > 1 ? `${recipe} · ${method}` : recipe;
    const look = recipes.length > 1 ? { name, style: index } : { name: method, style: styleOf(entrant.method) };
    return { ...entrant, ...summarise(entrant), ...look };
  });
}

/** Where a chart would be crowded, it shows each recipe with the last method only. */
export function isCharted({ method }: Entrant, all: readonly Entrant[]): boolean {
  return all.length <= MAX_CHARTED || method === all[all.length - 1].method;
}

/** The heading of a column of entrants' names. */
export function entrantHeading({ settings }: Comparison, t: Translate): string {
  return t(settings.otherRecipes.length > 0 ? 'result.recipe' : 'result.method');
}
