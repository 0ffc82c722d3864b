import { execFile } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../support/folders.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
// As in a user's own shell, not as under `npm test`.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_)|^npm_config_local_prefix|^NODE_ENV$/.test(name)),
);
const run = async (cwd, program, ...args) =>
  (await promisify(execFile)(program, args, { cwd, env }).catch(({ message, stdout }) => expect.fail(message + stdout)))
    .stdout;

/** The build leaves the window's icon where it is, outside `out`. */
const hasIcon = (app) => existsSync(join(app, 'resources/icon.png'));

async function expectDemo(command) {
  const out = scratchFolder();
  const { comparison, report, model } = JSON.parse(await run(out, command, 'demo', '--out', 'demo', '--json'));
  expect([comparison.data.coal, existsSync(report), existsSync(model)]).toEqual([40, true, true]);
}

async function installed(source) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'package.json'), '{}');
  await run(folder, 'npm', 'install', '--prefer-offline', source);
  expect(hasIcon(join(folder, 'node_modules/ganguelab'))).toBe(true);
  return join(folder, 'node_modules/.bin/ganguelab');
}

// These need the npm registry and take minutes, so only CI runs them.
describe.skipIf(!process.env.CI || process.platform !== 'linux')('demo works', { timeout: 600_000 }, () => {
  test('installed from npm pack', async () => {
    const folder = scratchFolder();
    await run(ROOT, 'npm', 'pack', '--pack-destination', folder);
    await expectDemo(await installed(join(folder, readdirSync(folder)[0])));
  });

  test('installed from a git URL', async () => {
    await expectDemo(await installed(`git+${pathToFileURL(ROOT)}`));
  });

  test('as electron-builder packages it, with Node in the place of Electron', async () => {
    const [electronDist, output] = [scratchFolder(), scratchFolder()];
    mkdirSync(join(electronDist, 'resources'));
    mkdirSync(join(electronDist, 'locales'));
    writeFileSync(join(electronDist, 'locales/en-US.pak'), '');
    writeFileSync(join(electronDist, 'electron'), '');
    // Fuses are bytes of the real binary.
    const settings = readFileSync(join(ROOT, 'electron-builder.yml'), 'utf8').replace(/^electronFuses:\n( .*\n)+/m, '');
    const config = join(output, 'config.yml');
    writeFileSync(config, `${settings.replace('output: dist', `output: ${output}`)}electronDist: ${electronDist}\n`);
    await run(ROOT, 'node_modules/.bin/electron-builder', '--linux', '--dir', '--config', config);
    const app = join(output, 'linux-unpacked');
    writeFileSync(join(app, 'ganguelab'), `#!/bin/sh\nexec "${process.execPath}" "$@"\n`);
    chmodSync(join(app, 'ganguelab'), 0o755);
    expect(existsSync(join(app, 'resources/app/node_modules/electron'))).toBe(false);
    expect(hasIcon(join(app, 'resources/app'))).toBe(true);
    await expectDemo(join(app, 'ganguelab-cli'));
  });
});
