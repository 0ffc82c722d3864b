import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { DriftMonitor } from '#core/trust/drift.ts';
import { judgeCrop } from '#core/trust/judge.ts';
import { noveltyOf } from '#core/trust/reference.ts';
import { fitReference } from '#core/trust/reference-fit.ts';
import { traitsOf } from '#core/trust/traits.ts';
import { modelFromText } from '#formats/model-file.ts';
import { meanOf } from '#shared/arithmetic.ts';
import { shareText } from '#shared/presentation/numbers.ts';
import { FOREIGN_KINDS, foreignCrop } from '../test/models/foreign.ts';
import { realCrops, splitByLump } from '../test/models/real-crops.ts';
import { ganguelab } from '../test/support/cli.ts';
import { REAL_DATA, scratchFolder } from '../test/support/folders.ts';
import { classFolders, projectFrom, texture } from '../test/support/pictures.ts';
import { timed, timedOften } from './measure.ts';

test.each([150, 1500])('train, load, judge and classify with %i crops a class', async (count) => {
  const [folder, out] = [classFolders(count), scratchFolder()];
  const project = await projectFrom(folder);
  for (const recipe of ['default', 'paper']) {
    const [path, name] = [join(out, `${recipe}.gmodel`), `${recipe}, ${2 * count} crops`];
    const train = ['train', '--project', project, '--recipe', recipe, '--out', path, '--onnx', `${path}.onnx`];
    await timed(`${name}: train --onnx`, () => ganguelab(train));
    await timedOften(`${name}: classify one`, 9, () =>
      ganguelab(['classify', '--model', path, join(folder, 'coal/0.png')]),
    );
    await timedOften(`${name}: classify all`, 3, () => ganguelab(['classify', '--model', path, folder]));
    const text = readFileSync(path, 'utf8');
    await timedOften(`${name}: load and check`, 9, () => modelFromText(text, path));
    const model = modelFromText(text, path);
    const monitor = new DriftMonitor(model.reference);
    const crops = Array.from({ length: 50 }, (_, seed) => texture(seed % 2 ? 'coal' : 'gangue', 9000 + seed));
    await timedOften(`${name}: judge and watch drift`, 1000, (turn) =>
      monitor.add(judgeCrop(model, crops[turn % 50]).traits),
    );
  }
});

test.skipIf(!REAL_DATA)('unknown crops and drift alarms over 100 splits by lump', () => {
  const crops = realCrops().map((one) => {
    const dimmed = (share) => traitsOf({ ...one.crop, pixels: one.crop.pixels.map((value) => share * value + 0.5) });
    return { ...one, traits: traitsOf(one.crop), lit: { 100: dimmed(1), 70: dimmed(0.7), 50: dimmed(0.5) } };
  });
  const runs = Array.from({ length: 100 }, (_, run) => splitByLump(crops, 1001 + run)).map(({ train, test }) => ({
    test,
    reference: fitReference(train),
  }));
  const unknownShares = (rowsOf) =>
    runs.map(({ reference, test }) => meanOf(rowsOf(test).map((traits) => noveltyOf(reference, traits) > 1)));
  const real = unknownShares((test) => test.map(({ traits }) => traits));
  const over = real.filter((share) => share > 0.02).length;
  console.log(
    `real test crops unknown: ${shareText(meanOf(real))}; over 2% in ${over} splits, worst ${shareText(Math.max(...real))}`,
  );
  for (const kind of FOREIGN_KINDS) {
    const rows = Array.from({ length: 100 }, (_, at) =>
      traitsOf(foreignCrop(kind, 5000 + at, crops[3 * at].crop, true)),
    );
    console.log(`${kind}, in grey, unknown: ${shareText(meanOf(unknownShares(() => rows)))}`);
  }
  for (const light of [100, 70, 50]) {
    const alarms = runs.flatMap(({ reference, test }) =>
      ['coal', 'gangue', 'none'].map((leftOut) => {
        const [monitor, feed] = [new DriftMonitor(reference), test.filter(({ label }) => label !== leftOut)];
        const window = Array.from({ length: 100 }, (_, at) => feed[Math.floor((at * feed.length) / 100)].lit[light]);
        return window.map((traits) => monitor.add(traits)).at(-1).alarms.length > 0;
      }),
    );
    console.log(`alarms at ${light}% of the light, on coal, gangue and both: ${shareText(meanOf(alarms))}`);
  }
});
