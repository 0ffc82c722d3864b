import { calibrationProblems } from './calibration.ts';
import { cameraProblems } from './camera.ts';
import { devicesProblems } from './devices.ts';
import { fileProblems } from './files.ts';
import { framesProblems } from './frames.ts';
import { generalProblems } from './general.ts';
import { learningProblems } from './learning.ts';
import { lineProblems } from './line.ts';
import { modelProblems } from './models.ts';

export const problemTexts = {
  ...generalProblems,
  ...fileProblems,
  ...learningProblems,
  ...modelProblems,
  ...lineProblems,
  ...cameraProblems,
  ...devicesProblems,
  ...framesProblems,
  ...calibrationProblems,
};
