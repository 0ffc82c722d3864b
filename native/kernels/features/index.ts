export { completedLbpCodes, neighbourGaps } from './clbp';
export { countBytes } from './counts';
export { countPairs } from './glcm';
export { padEdges, rgbToGrey } from './grey';
export { hogCells } from './hog';
export { basicLbpCodes, circularLbpCodes } from './lbp';
export { medianFilter } from './median';
export { halvePlane, lookUpPlane } from './planes';
export { erodeAndDilate, surfaceSums } from './surface';
