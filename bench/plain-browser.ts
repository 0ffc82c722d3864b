import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { chromium } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { CHROMIUM } from '../test/support/browser.ts';
import { scratchFolder } from '../test/support/folders.ts';
import { endProcess } from '../test/support/socat.ts';

const FLAGS = [
  ...['--headless', '--window-size=1366,768', '--disable-gpu', '--disable-quic', '--no-first-run'],
  ...['--disable-background-networking', '--disable-component-update', '--disable-sync', '--remote-debugging-port=0'],
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

/**
 * Shows a page with no driver attached: a driver is sent a copy of every preview, which costs more than drawing it.
 * The function returned attaches one, for a look at the end.
 */
export async function showUndriven(url: string) {
  const browser = spawn(CHROMIUM!, [...FLAGS, `--user-data-dir=${scratchFolder()}`, url]);
  onTestFinished(() => endProcess(browser));
  const endpoint = await new Promise<string>((resolve) =>
    createInterface(browser.stderr).on('line', (line) => line.includes('ws://') && resolve(line.split(' ').at(-1)!)),
  );
  return async () => (await chromium.connectOverCDP(endpoint)).contexts()[0].pages()[0];
}
