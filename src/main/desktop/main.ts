import { app, dialog, Menu, powerSaveBlocker, protocol, session } from 'electron';
import { createPages } from '#station/hosting/pages.ts';
import { Workstation } from '#station/hosting/workstation.ts';
import { describeProblem, toProblem } from '#shared/problem.ts';
import { APP_SCHEME, createWindow, isOwnUrl } from './window.ts';

function exitWithError(error: unknown): void {
  dialog.showErrorBox('GangueLab', describeProblem(toProblem(error), app.getLocale().startsWith('zh') ? 'zh' : 'en'));
  app.exit(1);
}

/** A computer that falls asleep cannot stop a belt or finish a comparison. */
function stayAwakeWhileBusy(workstation: Workstation): void {
  const busy = { rig: false, jobs: false };
  let blocker: number | undefined;
  workstation.supervisor.observe((name, payload) => {
    if (name === 'rig') busy.rig = payload?.belt.running ?? false;
    if (name === 'jobs') busy.jobs = payload.length > 0;
    if (busy.rig || busy.jobs) blocker ??= powerSaveBlocker.start('prevent-display-sleep');
    else if (blocker !== undefined) blocker = void powerSaveBlocker.stop(blocker);
  });
}

async function start(): Promise<void> {
  const workstation = new Workstation();
  const quit = (): void => void workstation.supervisor.close().then(() => app.exit(0), exitWithError);
  app.on('before-quit', (event) => {
    event.preventDefault();
    quit();
  });
  app.on('window-all-closed', quit);
  stayAwakeWhileBusy(workstation);

  Menu.setApplicationMenu(null);
  session.defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  const pages = createPages(workstation.supervisor.call, '/');
  protocol.handle(APP_SCHEME, (request) =>
    isOwnUrl(request.url) ? pages.fetch(request) : new Response(null, { status: 404 }),
  );
  await workstation.open({});

  const window = createWindow(workstation);
  // Windows skips before-quit when it shuts down or logs out.
  window.on('session-end', quit);
  app.on('second-instance', () => {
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
