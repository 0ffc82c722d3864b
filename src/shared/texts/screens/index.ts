import { calibrationTexts } from '../calibration.ts';
import { problemTexts } from '../problems/index.ts';
import { resultTexts } from '../results.ts';
import { calibrateTexts } from './calibration.ts';
import { captureTexts } from './capture.ts';
import { compareTexts } from './compare.ts';
import { datasetTexts } from './dataset.ts';
import { lineTexts } from './line.ts';
import { modelTexts } from './models.ts';
import { settingTexts } from './settings.ts';
import { shellTexts } from './shell.ts';

export const screenTexts = {
  ...problemTexts,
  ...resultTexts,
  ...shellTexts,
  ...calibrationTexts,
  ...calibrateTexts,
  ...captureTexts,
  ...datasetTexts,
  ...compareTexts,
  ...modelTexts,
  ...lineTexts,
  ...settingTexts,
};
export type TextKey = keyof typeof screenTexts;
