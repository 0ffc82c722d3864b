// Run as a process by mvs-library.test.ts: one frame worker after another takes a frame, as when rig settings change.
import { once } from 'node:events';
import { isMainThread, Worker } from 'node:worker_threads';
import { openMvsCamera, pinMvsLibrary } from '#rig/camera/mvs/camera.ts';
import { CameraSession } from '#rig/camera/session.ts';

const [libraryPath, pin] = process.argv.slice(2);
const setup = { driver: 'mvs', serialNumber: '', libraryPath } as const;

if (isMainThread) {
  if (pin === 'pinned') pinMvsLibrary(setup);
  for (let count = 0; count < 2; count++) {
    await once(new Worker(import.meta.filename, { argv: [libraryPath] }), 'exit');
  }
} else {
  const session = new CameraSession(() => openMvsCamera(setup), {});
  console.log(session.grab(new Uint8Array(2448 * 2048), 20_000)?.pixelFormat ?? session.state.problem?.code);
  session.close();
}
