import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runInNewContext } from 'node:vm';
import { expect, onTestFinished, test, vi } from 'vitest';
import { link } from '#shared/link.ts';
import { packedChannel } from '#shared/packed-channel.ts';
import { scratchFolder } from '../support/folders.ts';
import { SMALL_SIMULATOR } from '../support/rigs.ts';
import { app, becomeReady, ipcMain, pressedButtons, seen, typedPaths } from './electron-double.mjs';

vi.mock('electron', () => import('./electron-double.mjs'));

const root = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** Runs the built preload as a sandbox does: no Node globals, and nothing to require but Electron. */
function loadPage(window, frameUrl = window.url) {
  const exposed = {};
  const electron = {
    contextBridge: { exposeInMainWorld: (name, api) => (exposed[name] = api) },
    ipcRenderer: {
      send: (channel, message) =>
        ipcMain.emit(channel, { sender: window.webContents, senderFrame: { url: frameUrl } }, structuredClone(message)),
      on: (channel, listener) => window.on('to-page', (sentOn, message) => sentOn === channel && listener({}, message)),
    },
  };
  runInNewContext(readFileSync(root('out/preload/index.cjs'), 'utf8'), {
    require: (name) => (expect(name).toBe('electron'), electron),
  });
  expect(Object.keys(exposed.ganguelab)).toEqual(['send', 'onMessage']);
  return link({ emit: () => undefined }, packedChannel(exposed.ganguelab));
}

test('the built shell and preload, against a double of Electron', async () => {
  const home = scratchFolder();
  vi.stubEnv('GANGUELAB_HOME', home);
  onTestFinished(() => void app.emit('window-all-closed'));
  await import(root('out/main/desktop.js'));
  becomeReady();
  await expect.poll(() => seen.windows[0]?.url ?? seen.errors).toBe('app://ganguelab/index.html');
  const [window] = seen.windows;

  expect(seen.schemes).toEqual([
    { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
  expect(window.options.webPreferences).toEqual({
    preload: root('out/preload/index.cjs'),
    backgroundThrottling: false,
  });
  expect(window.onOpen()).toEqual({ action: 'deny' });
  const [granted, preventDefault] = [vi.fn(), vi.fn()];
  seen.onPermission(null, 'media', granted);
  window.webContents.emit('will-navigate', { url: 'https://elsewhere.example/', preventDefault });
  expect([granted.mock.calls, preventDefault.mock.calls]).toEqual([[[false]], [[]]]);

  const html = await (await seen.handlers.app(new Request(window.url))).text();
  const script = await seen.handlers.app(new Request(new URL(/src="([^"]+)"/.exec(html)![1], window.url)));
  expect(script.headers.get('content-type')).toMatch(/javascript/);
  expect((await seen.handlers.app(new Request('app://other/index.html'))).status).toBe(404);

  const page = loadPage(window);
  const isRunning = async () => (await page.call('rig.state', {}))?.belt.running;
  await expect.poll(async () => (await page.call('rig.state', {}))?.belt.condition).toBe('ready');
  void loadPage(window, 'https://elsewhere.example/').call('rig.startBelt', {});
  await expect(page.call('rig.setBeltSpeed', { speedMps: 9 })).rejects.toMatchObject({
    problem: { code: 'settingTooLarge' },
  });
  expect(await isRunning()).toBe(false);
  expect(await page.choosePath({ kind: 'save', title: '', extension: 'csv', folder: '/a/', name: 'b.csv' })).toBe(
    '/a/b.csv',
  );
  const saved = async (names, buttons) => {
    typedPaths.push(...names.map((name) => join(home, name)));
    pressedButtons.push(...buttons);
    const path = await page.choosePath({ kind: 'save', title: '', extension: 'log', folder: '', name: '' });
    expect([typedPaths, pressedButtons]).toEqual([[], []]);
    return basename(path);
  };
  expect(await saved(['new'], [])).toBe('new.log');
  expect(await saved(['ganguelab', 'other'], ['Cancel'])).toBe('other.log');
  expect(await saved(['ganguelab.log'], process.platform === 'linux' ? ['Replace'] : [])).toBe('ganguelab.log');
  expect(await page.choosePath({ kind: 'folder', title: '', folder: '', name: '' })).toBe(null);

  for (const departure of ['did-navigate', 'render-process-gone']) {
    await page.call('rig.startBelt', {});
    await expect.poll(() => seen.awake.size).toBe(1);
    const loaded = once(window.webContents, 'did-navigate');
    window.webContents.emit(departure, {}, { reason: 'crashed' });
    await loaded;
    await expect.poll(isRunning).toBe(false);
    await expect.poll(() => seen.awake.size).toBe(0);
  }

  // Nothing says that a belt with its own switch is running.
  await page.call('rig.connect', { settings: { belt: { driver: 'manual' }, simulator: SMALL_SIMULATOR } });
  await page.call('capture.startTray', { label: 'coal' });
  await page.call('rig.stop', {});
  await expect.poll(isRunning).toBe(false);
  expect(seen.awake.size).toBe(1);
  await page.call('capture.finishTray', {});
  await expect.poll(() => seen.awake.size).toBe(0);

  const other = join(home, 'R&D.ganguelab');
  await page.call('project.open', { path: other, create: true });
  app.emit('second-instance', {}, ['GangueLab.exe', 'workstation.ganguelab'], home);
  const [file, , help] = [0, 1, 2].map((at) => () => seen.menu[at].submenu);
  const recent = () => file()[0].submenu;
  await expect
    .poll(() => recent().map(({ label }) => basename(label)))
    .toEqual(['workstation.ganguelab', 'R&&D.ganguelab']);
  recent()[1].click();
  await expect.poll(async () => (await page.call('project.current', {})).path).toBe(other);
  help()[0].click();
  expect(readFileSync(seen.opened, 'utf8')).toContain('href="docs/calibration.html"');
  help()[1].click();
  expect(readFileSync(seen.revealed, 'utf8')).toMatch(
    /rig.setBeltSpeed: speedMps must[^]*belt running[^]*belt at rest/,
  );
  expect(existsSync(window.options.icon)).toBe(true);
  expect(seen.about).toMatchObject({ applicationName: 'GangueLab', applicationVersion: expect.stringMatching(/^\d/) });

  app.emit('before-quit', { preventDefault });
  expect([preventDefault.mock.calls.length, seen.exits]).toEqual([2, []]);
  await expect.poll(() => seen.exits).toEqual([0]);
  expect(readFileSync(seen.revealed, 'utf8')).toMatch(/the page ended: crashed[^]*belt at rest; closed\n$/);
  expect(JSON.parse(readFileSync(join(home, 'workstation.json'), 'utf8')).window).toMatchObject({
    x: 10,
    isMaximized: true,
  });
});

test('nothing but the shell imports Electron', () => {
  const built = readdirSync(root('out/main'), { recursive: true }).filter((file) => file.endsWith('.js'));
  const importing = built.filter((file) =>
    /from ["']electron["']/.test(readFileSync(root(`out/main/${file}`), 'utf8')),
  );
  expect(importing).toEqual(['desktop.js']);
});
