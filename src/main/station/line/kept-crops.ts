import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { makeFolder, onPath, writeWhole } from '#formats/files.ts';
import { encodePng } from '#formats/image.ts';
import { withSimulatedMark } from '#formats/png.ts';
import type { RgbImage } from '#shared/image.ts';
import type { LumpDecision } from '#shared/line.ts';

/** Only files named like this are ever counted or removed. The names sort by age. */
const OWN_NAME = /^\d{8}T\d{9}Z-lump\d+-(coal|gangue|unknown)\.png$/;

/** The latest doubtful crops, up to a total size, in a folder that imports as unlabelled. */
export class KeptCrops {
  readonly folder: string;
  /** The oldest first. */
  readonly #sizes = new Map<string, number>();
  #bytes = 0;

  constructor(
    recordsFolder: string,
    private readonly limitMb: number,
  ) {
    const folder = (this.folder = join(recordsFolder, 'unlabelled'));
    onPath(folder, () => {
      makeFolder(folder);
      const names = readdirSync(folder).filter((name) => OWN_NAME.test(name));
      for (const name of names.sort()) this.#note(name, statSync(join(folder, name)).size);
    });
  }

  keep({ time, lump, label, simulated }: LumpDecision, crop: RgbImage): void {
    if (this.limitMb === 0) return;
    const png = simulated ? withSimulatedMark(encodePng(crop)) : encodePng(crop);
    const name = `${time.replace(/[-:.]/g, '')}-lump${lump}-${label}.png`;
    writeWhole(join(this.folder, name), png);
    this.#note(name, png.length);
    for (const [oldest, bytes] of this.#sizes) {
      if (this.#bytes <= this.limitMb * 1e6) break;
      onPath(this.folder, () => rmSync(join(this.folder, oldest), { force: true }));
      this.#sizes.delete(oldest);
      this.#bytes -= bytes;
    }
  }

  #note(name: string, bytes: number): void {
    this.#sizes.set(name, bytes);
    this.#bytes += bytes;
  }
}
