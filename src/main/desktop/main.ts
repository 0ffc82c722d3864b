import { resolve } from 'node:path';
import { app, BrowserWindow, dialog, powerSaveBlocker, protocol, session } from 'electron';
import { productName, version } from '#package.json';
import { createPages } from '#station/hosting/pages.ts';
import { Workstation } from '#station/hosting/workstation.ts';
import { PROJECT_EXTENSION } from '#shared/contract/project.ts';
import { hasExtension } from '#shared/extensions.ts';
import { isLineOpen } from '#shared/line.ts';
import { describeProblem, toProblem } from '#shared/problem.ts';
import type { RigState } from '#shared/rig/settings.ts';
import iconPath from '../../../resources/icon.png?asset';
import { openProject, showMenu, systemLanguage } from './menu.ts';
import { APP_SCHEME, isOwnUrl } from './origin.ts';
import { createWindow } from './window.ts';

function exitWithError(error: unknown): void {
  dialog.showErrorBox('GangueLab', describeProblem(toProblem(error), systemLanguage()));
  app.exit(1);
}

/** A belt with its own switch may be running although nothing says so. */
function isAtWork({ belt, tray, line }: RigState): boolean {
  return belt.running || tray?.isOpen === true || isLineOpen(line);
}

/** A computer that falls asleep cannot stop a belt or finish a comparison. */
function stayAwakeWhileBusy(workstation: Workstation): void {
  const busy = { rig: false, jobs: false };
  let blocker: number | undefined;
  workstation.supervisor.observe((name, payload) => {
    if (name === 'rig') busy.rig = payload !== null && isAtWork(payload);
    if (name === 'jobs') busy.jobs = payload.length > 0;
    if (busy.rig || busy.jobs) blocker ??= powerSaveBlocker.start('prevent-display-sleep');
    else if (blocker !== undefined) blocker = void powerSaveBlocker.stop(blocker);
  });
}

async function start(): Promise<void> {
  const workstation = new Workstation();
  const quit = (): void => void workstation.close().then(() => app.exit(0), exitWithError);
  app.on('before-quit', (event) => {
    event.preventDefault();
    // The window remembers its place as it closes.
    for (const window of BrowserWindow.getAllWindows()) window.close();
    quit();
  });
  app.on('window-all-closed', quit);
  stayAwakeWhileBusy(workstation);

  session.defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  const pages = createPages(workstation.supervisor.call, '/');
  protocol.handle(APP_SCHEME, (request) =>
    isOwnUrl(request.url) ? pages.fetch(request) : new Response(null, { status: 404 }),
  );
  const openNamedProject = (args: string[], folder: string): void => {
    const named = args.find((arg) => hasExtension(arg, PROJECT_EXTENSION));
    if (named) openProject(workstation.supervisor, resolve(folder, named));
  };
  await workstation.open({});
  openNamedProject(process.argv, process.cwd());
  app.setAboutPanelOptions({ applicationName: productName, applicationVersion: version, iconPath });
  showMenu(workstation.supervisor);
  workstation.supervisor.observe((...[name]) => void (name === 'project' && showMenu(workstation.supervisor)));

  const window = createWindow(workstation);
  // Windows skips before-quit when it shuts down or logs out.
  window.on('session-end', quit);
  app.on('second-instance', (_event, args, folder) => {
    openNamedProject(args, folder);
    if (window.isMinimized()) window.restore();
    window.focus();
  });
}

if (app.requestSingleInstanceLock()) {
  protocol.registerSchemesAsPrivileged([
    { scheme: APP_SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
  // Never awaited at the top level: Electron becomes ready only after this module has finished.
  app.whenReady().then(start).catch(exitWithError);
} else {
  app.exit(0);
}
