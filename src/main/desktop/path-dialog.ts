import { type BrowserWindow, dialog } from 'electron';
import { z } from 'zod';
import { validated } from '#shared/validation.ts';

const pathRequestSchema = z.object({
  kind: z.enum(['folder', 'open', 'save']),
  title: z.string(),
  extension: z.string().optional(),
  folder: z.string(),
  name: z.string(),
});

export async function choosePath(window: BrowserWindow, request: unknown): Promise<string | null> {
  const { kind, title, extension, folder, name } = validated(pathRequestSchema, request);
  const filters = extension ? [{ name: extension, extensions: [extension] }] : [];
  const options = { title, filters, defaultPath: folder + name };
  if (kind === 'save') return (await dialog.showSaveDialog(window, options)).filePath || null;
  const properties: ('openFile' | 'openDirectory')[] = [kind === 'open' ? 'openFile' : 'openDirectory'];
  return (await dialog.showOpenDialog(window, { ...options, properties })).filePaths[0] ?? null;
}
