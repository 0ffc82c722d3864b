import { problemTexts } from '../problems/index.ts';
import { resultTexts } from '../results.ts';
import { captureTexts } from './capture.ts';
import { compareTexts } from './compare.ts';
import { datasetTexts } from './dataset.ts';
import { modelTexts } from './models.ts';
import { settingTexts } from './settings.ts';
import { shellTexts } from './shell.ts';

export const screenTexts = {
  ...problemTexts,
  ...resultTexts,
  ...shellTexts,
  ...captureTexts,
  ...datasetTexts,
  ...compareTexts,
  ...modelTexts,
  ...settingTexts,
};
export type TextKey = keyof typeof screenTexts;
