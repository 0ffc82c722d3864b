import { textureOf } from '#core/calibration/card.ts';
import { coarsened, type Field } from '#core/calibration/field.ts';
import type { Survey } from '#core/calibration/survey.ts';
import { clamp, meanOf } from '#shared/arithmetic.ts';
import type { EvennessMap } from '#shared/calibration/procedure.ts';
import { problem } from '#shared/problem.ts';
import type { Range } from '#shared/rig/device.ts';
import { type LightLevels, MAX_LIGHT_LEVEL } from '#shared/rig/lights.ts';
import type { Stand } from './stand.ts';

const MAX_TRIES = 8;
/** Under a frame's time at 35 frames/s. */
const LONGEST_WORKING_US = 20_000;
const ROUGHLY = 0.2;
const CLOSELY = 0.006;
const MAP_COLUMNS = 40;

/** What may be spent on brightness. */
export interface Budget {
  exposureUs: Range;
  /** The lights go no lower than this, unless the shortest exposure is still too bright. */
  lightLevels: LightLevels;
  mostLight: number;
  gainDb: Range;
}

const amplitudeOf = (gainDb: number): number => 10 ** (gainDb / 20);

/** Makes the picture `factor` times as bright: by exposure, then light, and gain last. Returns the gain that takes. */
export async function brighten(stand: Stand, factor: number, budget: Budget): Promise<number> {
  const { camera } = stand;
  const gained = amplitudeOf(camera.gainDb - budget.gainDb.min);
  const wanted = factor * camera.exposureUs * Math.max(1, ...stand.lightLevels) * gained;
  const usualLight = Math.max(1, ...budget.lightLevels);
  const { min, max } = budget.exposureUs;
  const exposureUs = clamp(Math.floor(wanted / usualLight), min, max);
  const light = stand.hasLightKnobs ? usualLight : clamp(wanted / exposureUs, 1, budget.mostLight);
  const gainDb = budget.gainDb.min + Math.max(0, 20 * Math.log10(wanted / exposureUs / light));
  await stand.setLights(budget.lightLevels.map((level) => Math.round((level * light) / usualLight)) as LightLevels);
  await stand.setCamera({ exposureUs, gainDb: Math.min(gainDb, budget.gainDb.max) });
  return gainDb;
}

interface Reached {
  survey: Survey;
  /** The level at each try. */
  levels: number[];
  neededGainDb: number;
}

interface Aim {
  level: number;
  levelOf?: (survey: Survey) => number;
  within?: number;
  frameCount?: number;
}

/** Measures and adjusts until the picture has the level, or the budget is spent. */
export async function reach(stand: Stand, aim: Aim, budget: Budget): Promise<Reached> {
  const { levelOf = ({ level }: Survey): number => level, within = CLOSELY } = aim;
  const settings = (): string => String([stand.camera.exposureUs, stand.camera.gainDb, stand.lightLevels]);
  const levels: number[] = [];
  for (;;) {
    const survey = await stand.survey(aim.frameCount);
    const level = levelOf(survey);
    levels.push(level);
    // Even a level that is right at first may owe too much to gain, so the budget is always applied once.
    const isDone = levels.length > 1 && Math.abs(level / aim.level - 1) <= within;
    if (isDone || levels.length === MAX_TRIES) return { survey, levels, neededGainDb: stand.camera.gainDb };
    const before = settings();
    // A clipped picture does not say how much too bright it is.
    const neededGainDb = await brighten(stand, level > 245 ? 0.25 : aim.level / Math.max(level, 1), budget);
    if (settings() === before) return { survey, levels, neededGainDb };
  }
}

/** Any exposure that shows the subject well enough to measure, leaving the lights alone. */
export async function exposeRoughly(stand: Stand, aim: Aim, longestUs = LONGEST_WORKING_US): Promise<Survey> {
  const { ranges, lightLevels } = stand;
  const budget = {
    exposureUs: { min: ranges.exposureUs.min, max: Math.min(longestUs, LONGEST_WORKING_US) },
    lightLevels,
    mostLight: Math.max(1, ...lightLevels),
    gainDb: ranges.gainDb,
  };
  return (await reach(stand, { ...aim, within: ROUGHLY, frameCount: 2 }, budget)).survey;
}

export function budgetFor(stand: Stand, lightLevels: LightLevels, longestUs: number): Budget {
  const { exposureUs, gainDb } = stand.ranges;
  return { exposureUs: { min: exposureUs.min, max: longestUs }, lightLevels, mostLight: MAX_LIGHT_LEVEL, gainDb };
}

export function demandPicture(stand: Stand, { level }: Survey): void {
  stand.demand('picture', level, problem('noPicture'));
}

export function demandCard(stand: Stand, survey: Survey): void {
  demandPicture(stand, survey);
  stand.demand('cardTexture', textureOf(survey.field), problem('noGreyCard'));
}

export function mapOf(field: Field): EvennessMap {
  const { columns, values } = coarsened(field, MAP_COLUMNS);
  const mean = Math.max(1, meanOf(values));
  return { columns, values: Array.from(values, (value) => value / mean) };
}

/** For advice such as "turn it to 125% of its present setting". */
export const asPercent = (share: number): number => Math.round(100 * share);
