export { findEigenvalues, findEigenvectors } from './eigen';
export { attachRows, setGamma } from './kernel-rows';
export { attachNewton } from './newton';
export { attachProblem } from './problem';
export { addProducts } from './products';
export { weightedKernelSum } from './scores';
export { bias, countCorrect, improve, solve } from './solver';
