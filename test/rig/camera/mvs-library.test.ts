import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { listMvsCameras, pinMvsLibrary } from '#rig/camera/mvs/camera.ts';
import { enumerateUsbCameras } from '#rig/camera/mvs/discovery.ts';
import { MvsDevice } from '#rig/camera/mvs/device.ts';
import { loadMvsLibrary } from '#rig/camera/mvs/library.ts';
import { scratchFolder } from '../../support/folders.ts';
import { buildMvsStandIn, NO_MVS_STAND_IN } from '../../support/mvs-stand-in.ts';
import { problemOf, standIn } from './mvs-fixture.ts';

test('a missing library is named, and does not stop the main thread', () => {
  const libraryPath = join(scratchFolder(), 'absent');
  expect(() => pinMvsLibrary({ driver: 'mvs', serialNumber: '', libraryPath })).not.toThrow();
  expect(problemOf(() => listMvsCameras(libraryPath))).toEqual({
    code: 'mvsNotInstalled',
    details: { path: libraryPath },
  });
});

test('a file that is no library is refused', () => {
  const path = join(scratchFolder(), 'notes.txt');
  writeFileSync(path, 'not a library');
  expect(problemOf(() => listMvsCameras(path))).toMatchObject({ code: 'mvsNotLoadable', details: { path } });
});

function runWorkers(pin: string) {
  const script = join(import.meta.dirname, 'mvs-workers.ts');
  const command = [process.execPath, '--experimental-transform-types', script, buildMvsStandIn(), pin];
  return spawnSync('sh', ['-c', 'ulimit -c 0; exec "$@"', 'sh', ...command], { encoding: 'utf8' });
}

describe.skipIf(NO_MVS_STAND_IN)('the MVS library', () => {
  test("is found by its folder, and by the installer's variable", () => {
    const root = scratchFolder();
    const folder = join(root, process.arch === 'arm64' ? 'aarch64' : '64');
    mkdirSync(folder);
    copyFileSync(buildMvsStandIn(), join(folder, 'libMvCameraControl.so'));
    expect(listMvsCameras(folder)).toHaveLength(1);
    vi.stubEnv('MVCAM_COMMON_RUNENV', root);
    expect(listMvsCameras('')).toHaveLength(1);
  });

  test.each(['pinned', 'not pinned'])('is initialised once while workers come and go, %s', (pin) => {
    expect(runWorkers(pin)).toMatchObject({ status: 0, stdout: 'bayerRG8\nbayerRG8\n' });
    expect(standIn.violations()).toEqual([]);
  });

  test('that fails to initialise on the main thread gives workers the reason', () => {
    standIn.set({ statuses: { MV_CC_Initialize: 0x8000000c } });
    expect(runWorkers('pinned')).toMatchObject({ status: 0, stdout: 'mvsIncomplete\nmvsIncomplete\n' });
  });
});

describe.skipIf(NO_MVS_STAND_IN)('the stand-in', () => {
  test('crashes its process on request', () => {
    standIn.set({ crash: true });
    expect(runWorkers('pinned').signal).toBe('SIGSEGV');
  });

  test('catches a driver that breaks the rules', () => {
    const library = loadMvsLibrary(buildMvsStandIn());
    const device = new MvsDevice(library, enumerateUsbCameras(library)[0].record);
    const frame = Buffer.alloc(336);
    device.call('GetImageBuffer', frame, 0);
    device.call('SetFloatValue', 'Gain', 1);
    device.writeEnum('TriggerMode', 0);
    device.run('StartGrabbing');
    device.call('SetIntValueEx', 'Width', 64);
    device.run('GetImageBuffer', frame, 20_000);
    device.call('GetImageBuffer', frame, 0);
    device.call('DestroyHandle');
    device.close();
    expect(standIn.violations()).toEqual([
      'MV_CC_GetImageBuffer: called too early',
      'Gain: still automatic',
      'Width: not writable now',
      'MV_CC_GetImageBuffer: the last buffer was not freed',
      'MV_CC_DestroyHandle: still open',
      'MV_CC_StopGrabbing: a buffer was never freed',
    ]);
  });
});
