import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { writeWhole } from '#formats/files.ts';
import { attempt } from '#shared/problem.ts';
import { homeFile } from './home.ts';

const MAX_RECENT_PROJECTS = 8;

const rememberedSchema = z.object({
  /** The latest first. */
  recentProjects: z.array(z.string()).default([]),
  window: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int(), isMaximized: z.boolean() }).optional(),
});
type Remembered = z.infer<typeof rememberedSchema>;

const path = (): string => homeFile('workstation.json');

/** Only conveniences are kept here, so a file that is missing or spoiled simply remembers nothing. */
export function remembered(): Remembered {
  try {
    return rememberedSchema.parse(JSON.parse(readFileSync(path(), 'utf8')));
  } catch {
    return rememberedSchema.parse({});
  }
}

export function remember(changes: Partial<Remembered>): void {
  void attempt(() => writeWhole(path(), JSON.stringify({ ...remembered(), ...changes }, null, 2)));
}

export function rememberProject(project: string): void {
  remember({ recentProjects: [...new Set([project, ...remembered().recentProjects])].slice(0, MAX_RECENT_PROJECTS) });
}
