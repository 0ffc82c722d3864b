import { readFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { expect } from 'vitest';
import { seededRandom } from '#core/random.ts';
import { encodePng } from '#formats/image.ts';
import { Supervisor } from '#station/hosting/supervisor.ts';
import { LABELS } from '#shared/dataset.ts';
import { folderOf, texture } from '../support/pictures.ts';
import { idsOf, openService } from './support.ts';

/** Finding the station's process takes Linux's list of a thread's children. */
export const CANNOT_KILL = process.platform !== 'linux';
const children = () => readFileSync(`/proc/self/task/${process.pid}/children`, 'utf8').split(' ').filter(Boolean);

const PICTURES_AN_IMPORT = 3;
const LONGEST_WAIT_MS = 120;

/**
 * Kills a station at seeded moments while it imports, captures and labels, all at once. After each kill, everything
 * that it had acknowledged must be there and the project sound. Returns how much was acknowledged.
 */
export async function surviveKills(kills: number, seed: number) {
  const random = seededRandom(seed);
  const { call: check, path } = await openService();
  const acknowledged = { imported: 0, captured: 0, relabelled: 0 };
  let pictureSeed = 0;
  const newFolder = () => {
    const seeds = Array.from({ length: PICTURES_AN_IMPORT }, () => pictureSeed++);
    return folderOf(Object.fromEntries(seeds.map((at) => [`coal/${at}.png`, encodePng(texture('coal', at))])));
  };
  acknowledged.imported = (await check('dataset.import', { folder: newFolder() })).imported;
  const historyOf = async (id) => (await check('dataset.details', { id })).history.map(({ label }) => label);

  for (let kill = 0; kill < kills; kill++) {
    const others = children();
    const supervisor = new Supervisor({ restarts: false });
    const [pid] = children().filter((child) => !others.includes(child));
    const { call } = supervisor;
    const labels = await historyOf(1);
    const work = {
      imported: async () => (await call('dataset.import', { folder: newFolder() })).imported,
      captured: async () => {
        await call('simulator.place', { material: random() < 0.5 ? 'coal' : 'gangue' });
        // Until a frame shows the lump, there is nothing to store.
        return call('capture.crop', { label: 'gangue' }).then(
          () => 1,
          () => delay(20, 0),
        );
      },
      relabelled: async () => {
        const label = LABELS[(LABELS.indexOf(labels.at(-1)) + 1) % LABELS.length];
        await call('dataset.relabel', { ids: [1, 2, 3], label });
        labels.push(label);
        return delay(5, 1);
      },
    };
    try {
      await Promise.all([call('project.open', { path }), call('rig.connect', {})]);
      const awaited = Object.keys(work)[kill % 3];
      const begun = Promise.withResolvers();
      let isKilled = false;
      const loops = Object.entries(work).map(async ([name, step]) => {
        try {
          while (!isKilled) {
            const done = await step();
            acknowledged[name] += done;
            if (done && name === awaited) begun.resolve(name);
          }
        } catch (error) {
          if (!isKilled) begun.reject(error);
        }
      });
      await begun.promise;
      await delay(LONGEST_WAIT_MS * random());
      isKilled = true;
      process.kill(Number(pid), 'SIGKILL');
      await Promise.all(loops);
    } finally {
      await supervisor.close();
    }

    // Opened afresh, as after a restart.
    await check('project.open', { path });
    expect((await check('dataset.verify')).problems).toEqual([]);
    const [all, captured] = [await idsOf(check), await idsOf(check, { capturedOnly: true })];
    const stored = { imported: all.length - captured.length, captured: captured.length };
    expect(stored.captured).toBeGreaterThanOrEqual(acknowledged.captured);
    expect(stored.imported).toBeGreaterThanOrEqual(acknowledged.imported);
    // What was stored but never acknowledged must not hide a later loss.
    Object.assign(acknowledged, stored);
    const history = await historyOf(1);
    expect(history.slice(0, labels.length)).toEqual(labels);
    expect(await historyOf(3)).toEqual(history);
  }
  return acknowledged;
}
