import { cameraProblems } from './camera.ts';
import { devicesProblems } from './devices.ts';
import { framesProblems } from './frames.ts';
import { generalProblems } from './general.ts';

export const problemTexts = {
  ...generalProblems,
  ...cameraProblems,
  ...devicesProblems,
  ...framesProblems,
};
