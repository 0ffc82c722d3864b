import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { storeCaptured } from '#station/dataset/captured.ts';
import { copyProject } from '#store/backup.ts';
import { MIGRATIONS } from '#store/migrations/index.ts';
import { COMMAND, ganguelab, refusal, runCommand } from '../support/cli.ts';
import { scratchFolder } from '../support/folders.ts';
import { classFolders, newProjectPath, projectFrom } from '../support/pictures.ts';
import { CANNOT_KILL, surviveKills } from './kills.ts';
import { capturedCrop, openService } from './support.ts';

test.skipIf(CANNOT_KILL)('a killed station loses nothing that it acknowledged', { timeout: 300_000 }, async () => {
  const { imported, captured, relabelled } = await surviveKills(3, 1);
  expect(Math.min(imported, captured, relabelled)).toBeGreaterThan(0);
});

test('verify names a crop with one changed byte, and a damaged table', async () => {
  const { call, path, context } = await openService();
  await call('dataset.import', { folder: classFolders(3) });
  const needle = Buffer.from(context.project.crops.picture('crop', 4)).subarray(300, 340);
  const page = context.project.value(`SELECT rootpage FROM sqlite_schema WHERE name = 'label_history'`);
  await call('project.close');
  expect(await ganguelab(['verify', '--project', path])).toEqual({ crops: 6, problems: [] });

  const file = readFileSync(path);
  file[file.indexOf(needle)] ^= 1;
  writeFileSync(path, file.fill(0xff, (page - 1) * 8192, page * 8192));
  const { code, stdout } = await runCommand(['verify', '--project', path, '--json']);
  const { problems } = JSON.parse(stdout);
  expect([code, problems.at(0), problems.at(-1)]).toEqual([
    1,
    expect.stringMatching(/project .* is damaged/),
    expect.stringMatching(/^Crop 4 is damaged/),
  ]);
});

test('a backup made while another program captures and labels is whole, and is never replaced', async () => {
  const { call, path, context } = await openService();
  await call('dataset.import', { folder: classFolders(100) });
  const copy = newProjectPath();
  let steps = 0;
  for (const doneShare of copyProject(path, copy)) {
    expect(doneShare).toBeLessThan(1);
    storeCaptured(context.project, { key: '', notes: '' }, capturedCrop(500 + steps, 'coal'));
    await call('dataset.relabel', { ids: [++steps], label: 'mixed' });
  }
  const restored = await openService(copy);
  expect(await restored.call('dataset.verify')).toEqual({ crops: 203, problems: [] });
  expect(await restored.call('dataset.summary')).toEqual(await call('dataset.summary'));
  storeCaptured(restored.context.project, { key: '', notes: '' }, capturedCrop(600, 'coal'));

  const { path: dated } = await ganguelab(['backup', '--project', path]);
  expect((await ganguelab(['verify', '--project', dated])).crops).toBe(203);
  expect(await refusal(['backup', '--project', path, '--out', dated])).toMatch(/is a project/);
});

test('two programs importing the same folder store each picture once', async () => {
  const [folder, project] = [classFolders(100), await projectFrom(classFolders(1, 0))];
  const results = await Promise.all([1, 2].map(() => ganguelab(['import', folder, '--project', project])));
  expect(results[0].imported + results[1].imported).toBe(199);
  expect(await ganguelab(['verify', '--project', project])).toEqual({ crops: 200, problems: [] });
});

test('an older project is copied before it is migrated', async () => {
  const path = newProjectPath();
  const formatOf = (file) => readFileSync(file).readUInt32BE(60);
  new Database(path).exec(`${MIGRATIONS[0]}; PRAGMA user_version = 1; PRAGMA application_id = 0x474c6162`).close();
  await openService(path);
  expect([formatOf(path), formatOf(join(dirname(path), '项目.format-1.ganguelab'))]).toEqual([MIGRATIONS.length, 1]);
});

const CANNOT_MOUNT = spawnSync('unshare', ['-rm', 'mount', '-t', 'tmpfs', 'none', scratchFolder()]).status !== 0;

test.skipIf(CANNOT_MOUNT)('a full disk and a read-only folder give clear errors, and lose nothing', async () => {
  const [disk, small, large] = [scratchFolder(), classFolders(2), classFolders(150)];
  // The small disk exists only for this shell.
  const script = `mount -t tmpfs -o size=1500k none "$1" && cd "$1" || exit
    run() { "$NODE" "$COMMAND" "$@" --project p.ganguelab 2>&1 | tail -n 1; }
    run import "$2"; run import "$3"; head -c 2000000 /dev/zero 2>/dev/null >filler; run backup --out b.ganguelab
    rm filler; mount -o remount,ro "$1"; run import "$3"; run export --out pictures; run verify; ls -A`;
  const env = { ...process.env, NODE: process.execPath, COMMAND };
  const { stdout } = spawnSync('unshare', ['-rm', 'sh', '-c', script, 'sh', disk, small, large], { env });
  expect(String(stdout).trim().split('\n')).toEqual(
    [
      /^Imported 4 /,
      /p.ganguelab is full\.$/,
      /b.ganguelab is full\.$/,
      /read-only/,
      /read-only/,
      /are sound/,
      /^p.ganguelab$/,
    ].map((line) => expect.stringMatching(line)),
  );
});
