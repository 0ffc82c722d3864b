import { cameraProblems } from './camera.ts';
import { devicesProblems } from './devices.ts';
import { fileProblems } from './files.ts';
import { framesProblems } from './frames.ts';
import { generalProblems } from './general.ts';
import { learningProblems } from './learning.ts';

export const problemTexts = {
  ...generalProblems,
  ...fileProblems,
  ...learningProblems,
  ...cameraProblems,
  ...devicesProblems,
  ...framesProblems,
};
