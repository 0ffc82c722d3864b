export { setFrame } from './frame';
export { countLevels, render } from './pictures';
export { measureCells } from './cells';
export { smoothCells, scoreCells } from './scores';
export { correlate, drawPattern } from './motion';
export { addCellMeans } from './means';
