import { existsSync } from 'node:fs';
import { type BrowserWindow, dialog, type SaveDialogOptions } from 'electron';
import { z } from 'zod';
import { withExtension } from '#shared/extensions.ts';
import { menuTexts } from '#shared/texts/menus.ts';
import { shellTexts } from '#shared/texts/screens/shell.ts';
import { formatText, type Text } from '#shared/texts/text.ts';
import { validated } from '#shared/validation.ts';
import { systemLanguage } from './menu.ts';

const pathRequestSchema = z.object({
  kind: z.enum(['folder', 'open', 'save']),
  title: z.string(),
  extension: z.string().optional(),
  folder: z.string(),
  name: z.string(),
});

async function mayReplace(window: BrowserWindow, path: string): Promise<boolean> {
  const worded = (text: Text): string => formatText(text, systemLanguage(), { path });
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: worded(menuTexts.replaceQuestion),
    buttons: [shellTexts['app.cancel'], shellTexts['picker.replace']].map(worded),
    defaultId: 0,
    cancelId: 0,
  });
  return response === 1;
}

/** GTK's dialog adds no extension, and takes an existing file without asking even with `showOverwriteConfirmation`. */
async function chooseSaved(
  window: BrowserWindow,
  options: SaveDialogOptions,
  extension?: string,
): Promise<string | null> {
  const { filePath } = await dialog.showSaveDialog(window, options);
  if (!filePath) return null;
  const path = withExtension(filePath, extension);
  const hasDialogAsked = path === filePath && process.platform !== 'linux';
  if (hasDialogAsked || !existsSync(path) || (await mayReplace(window, path))) return path;
  return chooseSaved(window, { ...options, defaultPath: path }, extension);
}

export async function choosePath(window: BrowserWindow, request: unknown): Promise<string | null> {
  const { kind, title, extension, folder, name } = validated(pathRequestSchema, request);
  const filters = extension ? [{ name: extension, extensions: [extension] }] : [];
  const options = { title, filters, defaultPath: folder + name };
  if (kind === 'save') return chooseSaved(window, options, extension);
  const properties: ('openFile' | 'openDirectory')[] = [kind === 'open' ? 'openFile' : 'openDirectory'];
  return (await dialog.showOpenDialog(window, { ...options, properties })).filePaths[0] ?? null;
}
