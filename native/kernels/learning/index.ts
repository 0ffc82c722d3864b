export { attachRows, setGamma } from './kernel-rows';
export { dotProducts } from './products';
export { attachSolver, bias, countCorrect, solve } from './solver';
