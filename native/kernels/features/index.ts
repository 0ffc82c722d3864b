export { padEdges, rgbToGrey } from './grey';
export { hogCells } from './hog';
export { basicLbpCodes, circularLbpCodes, countBytes } from './lbp';
export { medianFilter } from './median';
