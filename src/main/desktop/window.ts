import { BrowserWindow, dialog, ipcMain, type IpcMainEvent, type Rectangle, screen } from 'electron';
import { z } from 'zod';
import { entryPath } from '#station/entries.ts';
import { remember, remembered } from '#station/hosting/remembered.ts';
import type { Workstation } from '#station/hosting/workstation.ts';
import { BRIDGE_NAME } from '#shared/contract/index.ts';
import { validated } from '#shared/validation.ts';
import icon from '../../../resources/icon.png?asset';

export const APP_SCHEME = 'app';
const APP_HOST = 'ganguelab';

const pathRequestSchema = z.object({
  kind: z.enum(['folder', 'open', 'save']),
  title: z.string(),
  extension: z.string().optional(),
  folder: z.string(),
  name: z.string(),
});

/** The origin of a custom scheme is "null" in Node, so its parts are compared. */
export function isOwnUrl(url: string | undefined): boolean {
  const parsed = URL.parse(url ?? '');
  return parsed?.protocol === `${APP_SCHEME}:` && parsed.host === APP_HOST;
}

async function choosePath(window: BrowserWindow, request: unknown): Promise<string | null> {
  const { kind, title, extension, folder, name } = validated(pathRequestSchema, request);
  const filters = extension ? [{ name: extension, extensions: [extension] }] : [];
  const options = { title, filters, defaultPath: folder + name };
  if (kind === 'save') return (await dialog.showSaveDialog(window, options)).filePath || null;
  const properties: ('openFile' | 'openDirectory')[] = [kind === 'open' ? 'openFile' : 'openDirectory'];
  return (await dialog.showOpenDialog(window, { ...options, properties })).filePaths[0] ?? null;
}

interface Page {
  receive?: (message: Uint8Array) => void;
  leave?: () => Promise<void>;
}

/** A page joins with its first message. Reloading, crashing, hanging or closing all count as its going away. */
function joinPages(window: BrowserWindow, workstation: Workstation): void {
  const contents = window.webContents;
  let page: Page | undefined;
  const leave = (): void => {
    void page?.leave?.();
    page = undefined;
  };
  ipcMain.on(BRIDGE_NAME, (event: IpcMainEvent, message: unknown) => {
    if (event.sender !== contents || !isOwnUrl(event.senderFrame?.url) || !(message instanceof Uint8Array)) return;
    if (!page) {
      const joined: Page = (page = {});
      joined.leave = workstation.connectPage(
        {
          // A view would drag its whole buffer along, and an answer to a page that has gone is for nobody.
          send: (bytes) =>
            void (page === joined && !contents.isDestroyed() && contents.send(BRIDGE_NAME, bytes.slice())),
          onMessage: (listener) => (joined.receive = listener),
        },
        (request) => choosePath(window, request),
      );
    }
    page.receive?.(message);
  });
  contents.on('did-navigate', leave);
  contents.on('render-process-gone', () => {
    leave();
    contents.reload();
  });
  window.on('unresponsive', () => void workstation.supervisor.orNotice(() => workstation.supervisor.call('rig.stop')));
  window.on('closed', leave);
}

/** Where the window last stood, if a display is still there. The first time, it fills the screen. */
function lastPlacement(): Partial<Rectangle> & { isMaximized: boolean } {
  const last = remembered().window;
  if (!last) return { isMaximized: true };
  const { x, y, width, height } = screen.getDisplayMatching(last).workArea;
  const isVisible = last.x < x + width && last.x + last.width > x && last.y < y + height && last.y + last.height > y;
  return isVisible ? last : { isMaximized: true };
}

export function createWindow(workstation: Workstation): BrowserWindow {
  const { isMaximized, ...bounds } = lastPlacement();
  const window = new BrowserWindow({
    width: 1366,
    height: 768,
    ...bounds,
    icon,
    minWidth: 1100,
    minHeight: 640,
    backgroundColor: '#101418',
    webPreferences: { preload: entryPath('preload/index.cjs'), backgroundThrottling: false },
  });
  if (isMaximized) window.maximize();
  window.on('close', () => remember({ window: { ...window.getNormalBounds(), isMaximized: window.isMaximized() } }));
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  window.webContents.on('will-navigate', (event) => {
    if (!isOwnUrl(event.url)) event.preventDefault();
  });
  joinPages(window, workstation);
  void window.loadURL(`${APP_SCHEME}://${APP_HOST}/index.html`);
  return window;
}
