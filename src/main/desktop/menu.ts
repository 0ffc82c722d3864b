import { app, Menu, type MenuItemConstructorOptions, shell } from 'electron';
import { entryPath } from '#station/entries.ts';
import { logFile } from '#station/hosting/log.ts';
import { remembered } from '#station/hosting/remembered.ts';
import type { Supervisor } from '#station/hosting/supervisor.ts';
import { menuTexts } from '#shared/texts/menus.ts';
import { inLanguage, type Language } from '#shared/texts/text.ts';

export const systemLanguage = (): Language => (app.getLocale().startsWith('zh') ? 'zh' : 'en');

export function openProject(supervisor: Supervisor, path: string): void {
  void supervisor.orNotice(() => supervisor.call('project.open', { path }));
}

/** There is no Reload: the page going away stops the belt. */
export function showMenu(supervisor: Supervisor): void {
  const label = (key: keyof typeof menuTexts): string => inLanguage(menuTexts[key], systemLanguage());
  const standard = (role: keyof typeof menuTexts & MenuItemConstructorOptions['role']): MenuItemConstructorOptions => ({
    role,
    label: label(role),
  });
  const recent = remembered().recentProjects.map((path) => ({
    // A single ampersand would be taken for a mnemonic.
    label: path.replaceAll('&', '&&'),
    click: () => openProject(supervisor, path),
  }));
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      { label: label('file'), submenu: [{ label: label('recent'), submenu: recent }, standard('quit')] },
      {
        label: label('view'),
        submenu: (['zoomIn', 'zoomOut', 'resetZoom', 'togglefullscreen'] as const).map(standard),
      },
      {
        label: label('help'),
        submenu: [
          {
            label: label('manual'),
            accelerator: 'F1',
            click: () => void shell.openPath(entryPath('manual/README.html')),
          },
          { label: label('log'), click: () => shell.showItemInFolder(logFile()) },
          standard('about'),
        ],
      },
    ]),
  );
}
