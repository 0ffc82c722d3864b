import { z } from 'zod';
import { extractFeatures } from '#core/features/extract.ts';
import { reduce } from '#core/learning/pipeline.ts';
import { svmScore } from '#core/learning/svm.ts';
import { seededRandom } from '#core/random.ts';
import { type Judge, judgeCrop } from '#core/trust/judge.ts';
import { CROP_SIDE_PX, type RgbImage } from '#shared/image.ts';

/** A prime, so that the tiles line up with no cell or pyramid level. */
const TILE_SIDE_PX = 41;
const TILE_ROW_BYTES = 3 * TILE_SIDE_PX;
const TOLERANCE = 1e-6;
/** Dark and fine, light and coarse, and in colour. */
const PROBES = [
  { blockPx: 2, least: 20, span: 90, isGrey: true },
  { blockPx: 6, least: 90, span: 50, isGrey: true },
  { blockPx: 3, least: 0, span: 245, isGrey: false },
];

export const selfCheckSchema = z.object({
  crops: z
    .array(
      z.object({
        tile: z.base64().length((4 * TILE_SIDE_PX * TILE_ROW_BYTES) / 3),
        score: z.number(),
        novelty: z.number(),
        point: z.array(z.number()),
      }),
    )
    .min(1)
    .max(16),
  supportVectorScore: z.number(),
});
type SelfCheck = z.infer<typeof selfCheckSchema>;

function drawTile({ blockPx, least, span, isGrey }: (typeof PROBES)[number]): string {
  const random = seededRandom(blockPx);
  const blocks = Array.from({ length: TILE_SIDE_PX * TILE_ROW_BYTES }, () => least + span * random());
  const grain = blocks.map(() => 10 * random());
  return Buffer.from(
    blocks.map((_, at) => {
      const channel = at % 3;
      const [x, y] = [((at - channel) / 3) % TILE_SIDE_PX, at / TILE_ROW_BYTES].map((px) => Math.floor(px / blockPx));
      return blocks[y * TILE_ROW_BYTES + 3 * x + (isGrey ? 0 : channel)] + grain[at - channel];
    }),
  ).toString('base64');
}

function cropOfTile(tile: string): RgbImage {
  const bytes = Buffer.from(tile, 'base64');
  const rowBytes = 3 * CROP_SIDE_PX;
  const pixels = Buffer.alloc(CROP_SIDE_PX * rowBytes);
  for (let y = 0; y < CROP_SIDE_PX; y++) {
    const start = (y % TILE_SIDE_PX) * TILE_ROW_BYTES;
    pixels.fill(bytes.subarray(start, start + TILE_ROW_BYTES), y * rowBytes, (y + 1) * rowBytes);
  }
  return { widthPx: CROP_SIDE_PX, heightPx: CROP_SIDE_PX, pixels };
}

/**
 * What this program makes of a few drawn crops. Far from the training crops an RBF score is only the bias, whatever the
 * features were, so the point that the SVM sees is kept too, and the SVM is tried on one of its own support vectors.
 */
export function selfCheckOf(judge: Judge, tiles = PROBES.map(drawTile)): SelfCheck {
  const { pipeline } = judge;
  return {
    crops: tiles.map((tile) => {
      const crop = cropOfTile(tile);
      const { score, novelty } = judgeCrop(judge, crop);
      const [point] = reduce(pipeline, [extractFeatures(crop, pipeline.recipe)]);
      return { tile, score, novelty, point: Array.from(point) };
    }),
    supportVectorScore: svmScore(pipeline.svm, pipeline.svm.supportVectors[0]) - pipeline.threshold,
  };
}

export function passesSelfCheck(judge: Judge, saved: SelfCheck): boolean {
  const tiles = saved.crops.map(({ tile }) => tile);
  const [expected, found] = [saved, selfCheckOf(judge, tiles)].map(({ crops, supportVectorScore }) => [
    supportVectorScore,
    ...crops.flatMap(({ score, novelty, point }) => [score, novelty, ...point]),
  ]);
  return found.every((value, index) => Math.abs(value - expected[index]) <= TOLERANCE * Math.max(1, Math.abs(value)));
}
