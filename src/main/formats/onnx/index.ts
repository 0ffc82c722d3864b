import { partsOf } from '#core/features/extract.ts';
import type { Pipeline } from '#core/learning/pipeline.ts';
import { CROP_SIDE_PX } from '#shared/image.ts';
import type { FamilyName, FamilySettings } from '#shared/recipe.ts';
import { encodeModel } from './encode.ts';
import { hogFeatures } from './hog.ts';
import { channelsOf, denoisedGrey, type Square } from './images.ts';
import { clbpFeatures, lbpFeatures } from './patterns.ts';
import { colourFeatures, glcmFeatures, surfaceFeatures, toneFeatures } from './statistics.ts';
import {
  add,
  apply,
  cast,
  constant,
  divide,
  type Graph,
  joined,
  least,
  multiply,
  type Port,
  reshape,
  rowSums,
  sizes,
  square,
  subtract,
  type Tensor,
  total,
} from './tensor.ts';

const CROP_SHAPE = [CROP_SIDE_PX, CROP_SIDE_PX, 3];
const DESCRIPTION = `crop: uint8 [N, ${CROP_SHAPE.join(', ')}], RGB. score: float [N], positive for gangue.`;

type Family<Name extends FamilyName> = (grey: Square, settings: FamilySettings[Name], channels: Tensor[]) => Tensor;

/** The twins of the families in core/features. */
const FAMILIES: { [Name in FamilyName]: Family<Name> } = {
  tone: toneFeatures,
  surface: surfaceFeatures,
  colour: (_grey, _settings, channels) => colourFeatures(channels),
  clbp: clbpFeatures,
  glcm: glcmFeatures,
  hog: hogFeatures,
  lbp: lbpFeatures,
};
const familyOf = <Name extends FamilyName>(name: Name): Family<Name> => FAMILIES[name];

const matrix = (rows: number[][]): Tensor => constant('double', rows.flat(), [rows.length, rows[0].length]);

/** The point that the SVM sees. A family that has no weight in it is not computed. */
function pointOf(crop: Tensor, { recipe, scaler, pca }: Pipeline): Tensor {
  const parts = partsOf(recipe).filter(({ start, end }) =>
    pca.components.some((weights) => weights.slice(start, end).some((weight) => weight !== 0)),
  );
  const inUse = (values: number[]): number[] => parts.flatMap(({ start, end }) => values.slice(start, end));
  const [minimums, spans, means] = [scaler.minimums, scaler.spans, pca.means].map((values) =>
    constant('double', inUse(values)),
  );
  const channels = channelsOf(crop);
  const grey = denoisedGrey(channels, recipe.medianPx);
  const features = joined(parts.map(({ name, settings }) => familyOf(name)(grey, settings, channels)));
  const centred = subtract(divide(subtract(features, minimums), spans), means);
  return apply('MatMul', [matrix(pca.components.map(inUse)), centred]);
}

function oneCropGraph(pipeline: Pipeline): Graph {
  const { supportVectors, weights, gamma, bias } = pipeline.svm;
  const input: Port = { name: 'one_crop', type: 'uint8', shape: CROP_SHAPE };
  const distances = reshape(rowSums(square(subtract(matrix(supportVectors), pointOf(input, pipeline)))), -1);
  const votes = multiply(apply('Exp', [multiply(distances, -gamma)]), constant('double', weights));
  const result = cast(subtract(add(total(votes), bias), pipeline.threshold), 'float');
  return { input, output: { name: 'one_score', type: 'float', shape: [] }, result };
}

/** The whole pipeline in standard operators. It scans a batch crop by crop, so memory does not grow with the batch. */
export function pipelineToOnnx(pipeline: Pipeline): Uint8Array {
  const input: Port = { name: 'crop', type: 'uint8', shape: ['N', ...CROP_SHAPE] };
  const count = apply('Shape', [input], { end: 1 });
  // ONNX Runtime refuses to scan nothing, so an empty batch gains a blank crop, whose score is dropped.
  const blanks = multiply(subtract(sizes(1), least(sizes(1), count)), sizes(0, 0, 0, 0, 1, 0, 0, 0));
  const scores = apply('Scan', [apply('Pad', [input, blanks])], { body: oneCropGraph(pipeline), num_scan_inputs: 1 });
  const result = apply('Slice', [scores, sizes(0), count]);
  return encodeModel({ input, output: { name: 'score', type: 'float', shape: ['N'] }, result }, DESCRIPTION);
}
