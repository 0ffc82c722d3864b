import { BrowserWindow, type Rectangle, screen } from 'electron';
import { entryPath } from '#station/entries.ts';
import { remember, remembered } from '#station/hosting/remembered.ts';
import type { Workstation } from '#station/hosting/workstation.ts';
import icon from '../../../resources/icon.png?asset';
import { joinPages } from './bridge.ts';
import { isOwnUrl, START_URL } from './origin.ts';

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
  void window.loadURL(START_URL);
  return window;
}
