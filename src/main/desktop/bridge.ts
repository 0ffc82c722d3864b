import { type BrowserWindow, ipcMain, type IpcMainEvent } from 'electron';
import { log } from '#station/hosting/log.ts';
import type { Workstation } from '#station/hosting/workstation.ts';
import { BRIDGE_NAME } from '#shared/contract/index.ts';
import { isOwnUrl } from './origin.ts';
import { choosePath } from './path-dialog.ts';

interface Page {
  receive?: (message: Uint8Array) => void;
  leave?: () => Promise<void>;
}

/** A page joins with its first message. Reloading, crashing, hanging or closing all count as its going away. */
export function joinPages(window: BrowserWindow, workstation: Workstation): void {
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
  contents.on('render-process-gone', (_event, { reason }) => {
    log(`the page ended: ${reason}`);
    leave();
    // Reloading from inside this event has crashed the whole of Electron (electron/electron#51900).
    setImmediate(() => contents.isDestroyed() || contents.reload());
  });
  window.on('unresponsive', () => void workstation.supervisor.orNotice(() => workstation.supervisor.call('rig.stop')));
  window.on('closed', leave);
}
