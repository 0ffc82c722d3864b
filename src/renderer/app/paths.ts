import { shallowRef } from 'vue';
import type { PathRequest } from '#shared/contract/index.ts';
import { showDone } from './feedback.ts';
import { host, isDesktop } from './host.ts';
import { t } from './i18n.ts';
import { useStation } from './station.ts';

/** The question that the in-page picker is showing. */
export const pendingChoice = shallowRef<{ request: PathRequest; answer: (path: string | null) => void }>();

let lastFolder: string | undefined;
const folderOf = (path: string): string => path.replace(/(?<=[\\/])[^\\/]*$/, '');

/** Asks for a path on the station's computer, starting where the user last was. Null if they cancel. */
export async function choosePath(
  kind: PathRequest['kind'],
  title: string,
  { extension, name = '' }: { extension?: string; name?: string } = {},
): Promise<string | null> {
  const folder = lastFolder ?? folderOf(useStation().project?.path ?? '');
  const request = { kind, title, extension, folder, name: name && `${name}.${extension}` };
  const path = isDesktop
    ? await host.choosePath(request)
    : await new Promise<string | null>((answer) => (pendingChoice.value = { request, answer }));
  pendingChoice.value = undefined;
  if (path) lastFolder = folderOf(path);
  return path;
}

/** Asks where to save, has `write` do it, and says so. `write` may answer with what to name instead of the path. */
export async function saveAs(
  title: string,
  file: { extension: string; name: string },
  write: (path: string) => Promise<unknown>,
): Promise<void> {
  const path = await choosePath('save', title, file);
  if (!path) return;
  const written = await write(path);
  showDone(t('app.saved', { path: typeof written === 'string' ? written : path }));
}
