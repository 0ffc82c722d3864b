import { onScopeDispose, type Ref, ref, type ShallowRef, shallowRef } from 'vue';
import type { Skipped } from '#shared/contract/dataset.ts';
import { MAX_SENT_MB } from '#shared/contract/models.ts';
import type { Verdict } from '#shared/model.ts';
import { fail, problem } from '#shared/problem.ts';
import { call } from '../app/host.ts';

export const MOST_SHOWN = 500;
const FILES_A_CALL = 24;
const MAX_SENT_BYTES = MAX_SENT_MB * 1e6;

export interface Trial {
  /** Set if the pictures were a folder's, which come without crops to show. */
  folder?: string;
  results: (Verdict & { pictureUrl?: string })[];
  skipped: Skipped[];
}

function takeBatch(waiting: File[]): File[] {
  let bytes = 0;
  const tooMany = waiting.findIndex(({ size }, at) => (bytes += size) > MAX_SENT_BYTES || at === FILES_A_CALL);
  return waiting.splice(0, tooMany < 0 ? waiting.length : Math.max(1, tooMany));
}

async function tryBatch(id: number, files: File[]): Promise<Trial> {
  const trial: Trial = { results: [], skipped: [] };
  const readable: { file: string; bytes: Uint8Array<ArrayBuffer> }[] = [];
  for (const one of files) {
    const bytes = one.size > MAX_SENT_BYTES ? undefined : await one.bytes().catch(() => undefined);
    if (bytes) readable.push({ file: one.name, bytes });
    else trial.skipped.push({ file: one.name, problem: problem('droppedUnreadable', { limitMb: MAX_SENT_MB }) });
  }
  const outcomes = await call('models.try', { id, files: readable.map(({ bytes }) => bytes) });
  outcomes.forEach((outcome, at) => {
    const { file } = readable[at];
    if ('problem' in outcome) trial.skipped.push({ file, ...outcome });
    else trial.results.push({ file, ...outcome.value });
  });
  return trial;
}

/** Tries files on a model a few at a time, so that verdicts appear as they come and the rest can be called off. */
export function useDropped(id: number): {
  trial: ShallowRef<Trial | undefined>;
  waiting: Ref<File[]>;
  tryFiles: (files: File[]) => Promise<void>;
  clear: () => void;
} {
  const trial = shallowRef<Trial>();
  const waiting = ref<File[]>([]);

  function clear(): void {
    waiting.value = [];
    trial.value = undefined;
  }

  async function tryFiles(files: File[]): Promise<void> {
    if (files.length > MOST_SHOWN) fail('tooManyDropped', { count: files.length, limit: MOST_SHOWN });
    clear();
    waiting.value = files;
    const own = waiting.value;
    try {
      while (own.length > 0) {
        const { results, skipped } = await tryBatch(id, takeBatch(own));
        if (waiting.value !== own) return;
        const before = trial.value ?? { results: [], skipped: [] };
        trial.value = { results: [...before.results, ...results], skipped: [...before.skipped, ...skipped] };
      }
    } finally {
      own.length = 0;
    }
  }

  onScopeDispose(clear);
  return { trial, waiting, tryFiles, clear };
}
