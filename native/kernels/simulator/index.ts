export { paintBeltRow } from './belt';
export { developRow, interleaveRow, overlayRow } from './frame';
export { paintLumpRow, surveyLumpRow } from './lump';
export { copyBytes, mixBytes } from './mix';
export { refineNoiseRow, stampChip } from './textures';
