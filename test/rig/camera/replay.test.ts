import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as codec from '#formats/image.ts';
import { openReplayCamera } from '#rig/camera/replay.ts';
import { startLoop } from '../../frames/loops.ts';
import { scratchFolder } from '../../support/folders.ts';

const plain = (grey: number, widthPx = 208) =>
  codec.encodePng({ widthPx, heightPx: 200, pixels: new Uint8Array(widthPx * 200 * 3).fill(grey) });

function folderOf(files: Record<string, Uint8Array | string>) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

const open = (folder: string) => openReplayCamera({ driver: 'replay', folder }, codec);

test('the first frame is held, then all are played in natural order with no gap', () => {
  const files = { 'f10.png': plain(30), 'f2.png': plain(20), 'f1.png': plain(10), 'notes.txt': '', '._f1.png': '' };
  const camera = open(folderOf(files));
  const target = new Uint8Array(208 * 200 * 3);
  const next = () => [camera.grab(target, 1000)?.frameNumber, target[0]];
  expect([next(), next()].flat()).toEqual([0, 10, 1, 10]);
  camera.playing = true;
  expect([next(), next(), next()].flat()).toEqual([2, 10, 3, 20, 4, 30]);
  expect(camera.end).toBeUndefined();
  next();
  expect(camera.end).toEqual({ code: 'replayEnded', details: { count: 3 } });
});

test('a folder that cannot be played is refused with the reason', () => {
  expect(() => open(join(scratchFolder(), 'absent'))).toThrow('cannot be read');
  expect(() => open(folderOf({ 'notes.txt': '' }))).toThrow('holds no pictures');
  expect(() => open(folderOf({ '1.png': 'text' }))).toThrow('1.png cannot be read');
});

test.each([
  ['replayEnded', plain(50)],
  ['replayFrameBroken', plain(50).subarray(0, 60)],
  ['replaySizesDiffer', plain(50, 240)],
])('watching ends with %s, and the folder is never played again', async (code, second) => {
  const folder = folderOf({ '1.png': plain(50), '2.png': second });
  let openings = 0;
  const { states, watch, until } = startLoop(() => (openings++, open(folder)), { exposureUs: 800, gainDb: 3 });
  for (let round = 0; round < 2; round++) {
    await watch();
    await until(() => states.at(-1)!.watch === 'off');
    expect(states.at(-1)).toMatchObject({ camera: { condition: 'ready', droppedFrames: 0 }, problem: { code } });
  }
  expect(openings).toBe(1);
});
