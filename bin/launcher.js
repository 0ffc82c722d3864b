// Gets from a bare checkout to running code. It has no dependencies, runs on old Nodes, and talks on stderr only.
import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { constants, homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const IS_WINDOWS = process.platform === 'win32';
const BUILD_INPUTS = [
  'src',
  'resources',
  'native/kernels',
  'build',
  'docs',
  'README.md',
  'electron.vite.config.ts',
  'package.json',
  'package-lock.json',
];
/** @type {import('node:child_process').StdioOptions} */
const TO_STDERR = ['ignore', 2, 2];

/** @param {string} message */
const say = (message) => process.stderr.write(`ganguelab: ${message}\n`);

/** @type {(message: string) => never} */
function giveUp(message) {
  say(message);
  process.exit(1);
}

function isNodeNewEnough() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  return major > 22 || (major === 22 && minor >= 12);
}

function fetchNode() {
  const prefix = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'ganguelab', 'node-24');
  const node = join(prefix, IS_WINDOWS ? 'node.exe' : 'bin/node');
  if (existsSync(node)) return node;
  const need = `Node ${process.versions.node} is too old: GangueLab needs 22.12 or later.`;
  if (spawnSync('micromamba', ['--version']).status !== 0) giveUp(`${need} Install Node 24 from https://nodejs.org.`);
  say(`${need} Taking Node 24 from conda-forge into ${prefix}.`);
  const create = ['create', '-y', '-q', '-p', prefix, '--override-channels', '-c', 'conda-forge', 'nodejs=24'];
  if (spawnSync('micromamba', create, { stdio: TO_STDERR }).status === 0) return node;
  rmSync(prefix, { recursive: true, force: true });
  return giveUp('That failed. Install Node 24 from https://nodejs.org.');
}

/** @type {(node: string, script: string) => void} */
function runAgainWith(node, script) {
  const env = { ...process.env, PATH: dirname(node) + delimiter + process.env.PATH };
  const child = spawn(node, [script, ...process.argv.slice(2)], {
    // The extra pipe closes if we are killed outright, which tells the command to stop the belt and end.
    stdio: ['inherit', 'inherit', 'inherit', 'pipe'],
    env: { ...env, GANGUELAB_LIFELINE_FD: '3' },
  });
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']))
    process.on(signal, () => child.kill(signal));
  child.on('exit', (code, signal) => process.exit(signal ? 128 + constants.signals[signal] : code));
}

/** @type {(paths: string[], hash?: import('node:crypto').Hash) => import('node:crypto').Hash} */
function fingerprint(paths, hash = createHash('sha256')) {
  for (const path of paths) {
    if (statSync(join(ROOT, path)).isFile()) hash.update(path).update(readFileSync(join(ROOT, path)));
    else
      fingerprint(
        readdirSync(join(ROOT, path)).map((name) => `${path}/${name}`),
        hash,
      );
  }
  return hash;
}

/** @type {(stampFile: string, inputs: string[], make: () => void) => void} */
function whenChanged(stampFile, inputs, make) {
  const path = join(ROOT, stampFile);
  const stamp = fingerprint(inputs).digest('hex');
  if (existsSync(path) && readFileSync(path, 'utf8') === stamp) return;
  make();
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, stamp);
}

/** @type {(tool: string, args: string[], stdio: import('node:child_process').StdioOptions) => number} */
export function runTool(tool, args, stdio) {
  const folder = join(ROOT, 'node_modules', tool);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return spawnSync(process.execPath, [join(folder, bin[tool] ?? bin), ...args], { cwd: ROOT, stdio }).status ?? 1;
}

function install() {
  // Under `npm install`, npm has just done this itself.
  if (process.env.npm_lifecycle_event === 'prepare' && existsSync(join(ROOT, 'node_modules/electron-vite'))) return;
  say('Installing packages.');
  const flags = '--include=dev --ignore-scripts --no-audit --no-fund --no-dry-run --loglevel=error';
  const { status } = spawnSync(`npm ci ${flags}`, { cwd: ROOT, stdio: TO_STDERR, shell: true });
  if (status !== 0) giveUp('The packages could not be installed.');
}

function build() {
  say('Building.');
  if (runTool('electron-vite', ['build', '--logLevel', 'warn'], TO_STDERR) !== 0) giveUp('The build failed.');
}

/** @type {(scriptUrl: string, run: () => unknown) => Promise<void>} */
export async function launch(scriptUrl, run) {
  if (!isNodeNewEnough()) return runAgainWith(fetchNode(), fileURLToPath(scriptUrl));
  // An installed package has no sources, and comes built.
  if (existsSync(join(ROOT, 'src'))) {
    whenChanged('node_modules/.ganguelab-installed', ['package-lock.json'], install);
    whenChanged('out/.built', BUILD_INPUTS, build);
  }
  (await import('node:module')).enableCompileCache();
  await run();
}
