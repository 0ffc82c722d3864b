// node classify.ts model.gmodel crop.rgb
import { readFileSync } from 'node:fs';
import { loadModel } from 'ganguelab';

const [modelPath, cropPath] = process.argv.slice(2);
const model = loadModel(modelPath);
if (model.card.simulated) console.warn('This model was trained on simulated crops.');

const { label, score, unknown } = model.classify(readFileSync(cropPath));
console.log(unknown ? 'unknown' : label, score);
