import * as fc from 'fast-check';

fc.configureGlobal({ seed: 2448, numRuns: 50 });
