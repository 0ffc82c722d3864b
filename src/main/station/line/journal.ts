import { appendFileSync, createReadStream, existsSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { onPath, prepareToWrite } from '#formats/files.ts';
import { encodePng } from '#formats/image.ts';
import { type Model, readModelFile } from '#formats/model-file.ts';
import { pngDataUrl } from '#formats/png.ts';
import type { Handlers } from '#shared/contract/call.ts';
import { type lineRecordCalls, type LineRequest, SHOWN_LUMPS } from '#shared/contract/line.ts';
import type { RgbImage } from '#shared/image.ts';
import { decisionLine, type LineOptions, type LumpDecision, type Totals } from '#shared/line.ts';
import { fail } from '#shared/problem.ts';
import { homeFile } from '../hosting/home.ts';
import { storedModel } from '../models/load.ts';
import type { ProjectContext } from '../project/context.ts';
import { KeptCrops } from './kept-crops.ts';
import { exportShifts, readShifts, ShiftBook } from './shifts.ts';

const LINE_OPENING = '{"time":';

export interface JournalOptions extends LineOptions, Pick<LineRequest, 'decisionsPath' | 'recordsFolder'> {
  modelName: string;
  simulated: boolean;
}

const recordsIn = (folder = homeFile('line')): string => resolve(folder);

/** A slip of the hand must not add lines to a model, a project or the rig's settings. */
async function prepareToAppend(path: string): Promise<void> {
  prepareToWrite(path);
  const hasContent = existsSync(path) && statSync(path).isFile() && statSync(path).size > 0;
  const opening =
    hasContent && (await text(onPath(path, () => createReadStream(path, { end: LINE_OPENING.length - 1 }))));
  if (hasContent && opening !== LINE_OPENING) fail('notADecisionsFile', { path });
  onPath(path, () => appendFileSync(path, ''));
}

/** All of a line's work on files and pictures. It belongs in the project worker, where it can hold up no pulse. */
export class Journal {
  #run?: { book: ShiftBook; crops: KeptCrops; decisionsPath?: string };
  #latest: { decision: LumpDecision; overview: RgbImage }[] = [];

  readonly handlers: Handlers<typeof lineRecordCalls> = {
    'line.latest': ({ untilLump }) => {
      const known = this.#latest.findIndex(({ decision }) => decision.lump === untilLump);
      return this.#latest.slice(0, known < 0 ? undefined : known).map(({ decision, overview }) => ({
        decision,
        pictureUrl: pngDataUrl(encodePng(overview)),
      }));
    },
    'line.shifts': ({ recordsFolder, exportPath }) => {
      const shifts = readShifts(recordsIn(recordsFolder));
      if (exportPath && shifts.length === 0) fail('noShifts', { path: recordsIn(recordsFolder) });
      if (exportPath) exportShifts(shifts, exportPath);
      return shifts;
    },
  };

  constructor(private readonly context: ProjectContext) {}

  loadModel(path: string | undefined): { name: string; model: Model } {
    if (path) return { name: basename(path), model: readModelFile(path) };
    const { project, open } = this.context;
    return { name: `${open.info?.name} #${project.models.inService()}`, model: storedModel(project) };
  }

  /** Returns the folder of the doubtful crops. */
  async open(options: JournalOptions): Promise<string> {
    const { decisionsPath, recordsFolder, shiftStarts, keptCropsMb, modelName, simulated } = options;
    const folder = recordsIn(recordsFolder);
    if (decisionsPath) await prepareToAppend(decisionsPath);
    const book = new ShiftBook(folder, shiftStarts, { model: modelName, simulated });
    this.#run = { book, crops: new KeptCrops(folder, keptCropsMb), decisionsPath };
    this.#latest = [];
    return this.#run.crops.folder;
  }

  record(decision: LumpDecision, pictures?: { overview: RgbImage; doubtfulCrop?: RgbImage }): void {
    const { crops, decisionsPath } = this.#run ?? fail('lineNotRunning');
    if (pictures) this.#latest = [{ decision, overview: pictures.overview }, ...this.#latest].slice(0, SHOWN_LUMPS);
    if (decisionsPath) onPath(decisionsPath, () => appendFileSync(decisionsPath, decisionLine(decision)));
    if (pictures?.doubtfulCrop) crops.keep(decision, pictures.doubtfulCrop);
  }

  saveTotals(totals: Totals): void {
    this.#run?.book.save(totals, new Date());
  }
}
