import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { DriftMonitor } from '#core/trust/drift.ts';
import { judgeCrop } from '#core/trust/judge.ts';
import { noveltyOf } from '#core/trust/reference.ts';
import { fitReference } from '#core/trust/reference-fit.ts';
import { traitsOf } from '#core/trust/traits.ts';
import { modelFromText } from '#formats/model-file.ts';
import { FOREIGN_KINDS, foreignCrop } from '../test/models/foreign.ts';
import { realCrops, splitByLump } from '../test/models/real-crops.ts';
import { NO_BROWSER, openPage, shown, visit } from '../test/support/browser.ts';
import { ganguelab, startServer } from '../test/support/cli.ts';
import { REAL_DATA, scratchFolder } from '../test/support/folders.ts';
import { classFolders, projectFrom, texture } from '../test/support/pictures.ts';

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const percent = (share) => `${(100 * share).toFixed(1)}%`;

async function time(name, repeats, work) {
  const times = [];
  for (let turn = 0; turn < repeats; turn++) {
    const startMs = performance.now();
    await work(turn);
    times.push(performance.now() - startMs);
  }
  times.sort((a, b) => a - b);
  const [median, slow] = [0.5, 0.99].map((share) => times[Math.floor(share * repeats)].toFixed(2));
  console.log(`${name}: median ${median} ms, 99th percentile ${slow} ms (${repeats} times)`);
}

test.each([150, 1500])('train, load, judge and classify with %i crops a class', async (count) => {
  const [folder, out] = [classFolders(count), scratchFolder()];
  const project = await projectFrom(folder);
  for (const recipe of ['default', 'paper']) {
    const [path, name] = [join(out, `${recipe}.gmodel`), `${recipe}, ${2 * count} crops`];
    const train = ['train', '--project', project, '--recipe', recipe, '--out', path, '--onnx', `${path}.onnx`];
    await time(`${name}: train --onnx`, 1, () => ganguelab(train));
    await time(`${name}: classify one`, 9, () => ganguelab(['classify', '--model', path, join(folder, 'coal/0.png')]));
    await time(`${name}: classify all`, 3, () => ganguelab(['classify', '--model', path, folder]));
    const text = readFileSync(path, 'utf8');
    await time(`${name}: load and check`, 9, () => modelFromText(text, path));
    const model = modelFromText(text, path);
    const monitor = new DriftMonitor(model.reference);
    const crops = Array.from({ length: 50 }, (_, seed) => texture(seed % 2 ? 'coal' : 'gangue', 9000 + seed));
    await time(`${name}: judge and watch drift`, 1000, (turn) =>
      monitor.add(judgeCrop(model, crops[turn % 50]).traits),
    );
  }
  if (NO_BROWSER) return;
  const page = await openPage((await startServer(['--project', project])).url);
  await visit(page, 'Models');
  await time(`screen, ${2 * count} crops: compare two models`, 1, async () => {
    await page.getByRole('tab', { name: 'Against another model' }).click();
    await shown(page, 'that neither model trained on');
  });
  await page.getByRole('tab', { name: 'Try on pictures' }).click();
  await time(`screen: try ${count / 10} files`, 1, async () => {
    const files = Array.from({ length: count / 10 }, (_, seed) => join(folder, `coal/${seed}.png`));
    await page.locator('input[type=file]').setInputFiles(files);
    await page
      .locator('figure')
      .nth(files.length - 1)
      .waitFor();
  });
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
    runs.map(({ reference, test }) => mean(rowsOf(test).map((traits) => noveltyOf(reference, traits) > 1)));
  const real = unknownShares((test) => test.map(({ traits }) => traits));
  const over = real.filter((share) => share > 0.02).length;
  console.log(
    `real test crops unknown: ${percent(mean(real))}; over 2% in ${over} splits, worst ${percent(Math.max(...real))}`,
  );
  for (const kind of FOREIGN_KINDS) {
    const rows = Array.from({ length: 100 }, (_, at) =>
      traitsOf(foreignCrop(kind, 5000 + at, crops[3 * at].crop, true)),
    );
    console.log(`${kind}, in grey, unknown: ${percent(mean(unknownShares(() => rows)))}`);
  }
  for (const light of [100, 70, 50]) {
    const alarms = runs.flatMap(({ reference, test }) =>
      ['coal', 'gangue', 'none'].map((leftOut) => {
        const [monitor, feed] = [new DriftMonitor(reference), test.filter(({ label }) => label !== leftOut)];
        const window = Array.from({ length: 100 }, (_, at) => feed[Math.floor((at * feed.length) / 100)].lit[light]);
        return window.map((traits) => monitor.add(traits)).at(-1).alarms.length > 0;
      }),
    );
    console.log(`alarms at ${light}% of the light, on coal, gangue and both: ${percent(mean(alarms))}`);
  }
});
