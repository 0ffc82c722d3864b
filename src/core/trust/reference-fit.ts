import { CholeskyDecomposition, inverse, Matrix } from 'ml-matrix';
import { meanRow, quantile } from '#shared/arithmetic.ts';
import type { ClassLabel } from '#shared/dataset.ts';
import { distanceFrom, type Envelope, type Reference } from './reference.ts';
import { LEAST_SPREADS } from './traits.ts';

const MOST_FOLDS = 20;
/** The limit is the distance that this share of held-out training crops stay within. */
const HELD_OUT_QUANTILE = 0.99;
/** Even normally distributed traits pass this distance once in 400 crops. */
const LEAST_LIMIT = 4.9;

const LEAST_VARIANCES = Object.values(LEAST_SPREADS).map((spread) => spread ** 2);

export interface Example {
  traits: number[];
  label: ClassLabel;
  /** A crop with no lump is its own lump. */
  lump: number | null;
}

const traitRows = (examples: readonly Example[]): number[][] => examples.map(({ traits }) => traits);

function fitEnvelope(examples: readonly Example[]): Envelope {
  const rows = traitRows(examples);
  const centre = meanRow(rows);
  const departures = new Matrix(rows).subRowVector(centre);
  const covariance = departures.transpose().mmul(departures).div(rows.length).add(Matrix.diag(LEAST_VARIANCES));
  return { centre, whitening: inverse(new CholeskyDecomposition(covariance).lowerTriangularMatrix).to2DArray() };
}

/** To be given training crops only. The limit is set on lumps held out in turn, as the line's lumps will be new. */
export function fitReference(examples: readonly Example[]): Reference {
  const lumps = [...Map.groupBy(examples, (example) => example.lump ?? example).values()];
  const folds = [...Map.groupBy(lumps, (_, index) => index % MOST_FOLDS).values()].map((fold) => fold.flat());
  const distances = folds.flatMap((heldOut) => {
    const others = folds.filter((fold) => fold !== heldOut).flat();
    const envelope = fitEnvelope(others.length > 0 ? others : heldOut);
    return heldOut.map(({ traits }) => distanceFrom(envelope, traits));
  });

  const classMean = (label: ClassLabel): number[] => meanRow(traitRows(examples.filter((one) => one.label === label)));
  const classMeans = { coal: classMean('coal'), gangue: classMean('gangue') };
  const variances = meanRow(
    examples.map(({ traits, label }) => traits.map((value, trait) => (value - classMeans[label][trait]) ** 2)),
  );
  return {
    ...fitEnvelope(examples),
    limit: Math.max(LEAST_LIMIT, quantile(distances, HELD_OUT_QUANTILE)),
    classMeans,
    spreads: variances.map((variance, trait) => Math.sqrt(variance + LEAST_VARIANCES[trait])),
    lumps: lumps.length,
  };
}
