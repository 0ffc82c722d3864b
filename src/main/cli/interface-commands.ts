import type { Command } from 'commander';
import { z } from 'zod';
import type { WorkstationOptions } from '#station/hosting/workstation.ts';
import { validated } from '#shared/validation.ts';
import { runElectron } from './electron.ts';
import { interrupted } from './interruption.ts';
import { toNumber } from './options.ts';
import { warn } from './output.ts';
import { RIG_HELP } from './rig-commands.ts';

const portSchema = z.object({ port: z.int().min(0).max(65_535).default(0) });

async function serveInterface(options: WorkstationOptions & { port?: number; json?: boolean }): Promise<void> {
  const { port } = validated(portSchema, options);
  const { Workstation } = await import('#station/hosting/workstation.ts');
  const { serve } = await import('../web/server.ts');
  const ending = interrupted();
  const workstation = new Workstation();
  try {
    await workstation.open(options);
    const host = await serve(workstation, port);
    process.stdout.write(`${options.json ? JSON.stringify({ url: host.url }) : `GangueLab is at ${host.url}`}\n`);
    await ending;
    host.close();
  } finally {
    await workstation.close();
  }
}

export async function openWorkstation(): Promise<void> {
  const obstacle = await runElectron();
  if (!obstacle) return;
  warn(`The desktop window cannot open: ${obstacle} Open the address below in a browser instead; Ctrl+C ends it.`);
  await serveInterface({});
}

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('serve the workstation to a browser on this computer')
    .option('--project <file>', 'the project, created if needed (default: the last one)')
    .option('--rig <rig>', `${RIG_HELP} (default: the workstation's own)`)
    .option('--port <number>', 'on 127.0.0.1 (default: any free one)', toNumber)
    .option('--json', 'print the address as JSON')
    .action(serveInterface);
}
