// Stands in for the `electron` module. It offers only what the shell may use, throws on anything else,
// and enforces the order of calls that the real one needs.
import { EventEmitter } from 'node:events';

const strict = (name, members) =>
  new Proxy(members, {
    get(target, key) {
      if (typeof key === 'string' && !(key in target)) throw new Error(`The double has no ${name}.${key}`);
      return target[key];
    },
  });

export const seen = { windows: [], schemes: [], handlers: {}, errors: [], exits: [], awake: new Set() };
/** What the user will answer to the next dialogs. */
export const [typedPaths, pressedButtons] = [[], []];
let [isReady, hasLock] = [false, false];
const ready = Promise.withResolvers();

function need(condition, rule) {
  if (!condition) throw new Error(rule);
}

export function becomeReady() {
  isReady = true;
  ready.resolve();
}

export const app = strict(
  'app',
  Object.assign(new EventEmitter(), {
    requestSingleInstanceLock: () => (hasLock = true),
    whenReady: () => ready.promise,
    getLocale: () => 'en-GB',
    setAboutPanelOptions: (options) => (seen.about = options),
    exit: (code) => seen.exits.push(code),
  }),
);

export const protocol = strict('protocol', {
  registerSchemesAsPrivileged(schemes) {
    need(!isReady && seen.schemes.length === 0, 'Schemes are registered once, before ready');
    seen.schemes.push(...schemes);
  },
  handle(scheme, handler) {
    need(isReady, 'protocol.handle comes after ready');
    seen.handlers[scheme] = handler;
  },
});

export class BrowserWindow extends EventEmitter {
  webContents = strict(
    'webContents',
    Object.assign(new EventEmitter(), {
      isDestroyed: () => false,
      reload: () => {
        need(!this.isAnnouncingCrash, 'A page is not reloaded from inside render-process-gone');
        this.webContents.emit('did-navigate');
      },
      setWindowOpenHandler: (handler) => (this.onOpen = handler),
      send: (channel, message) => this.emit('to-page', channel, structuredClone(message)),
    }),
  );

  constructor(options) {
    super();
    need(isReady && hasLock, 'A window comes after ready and the single-instance lock');
    this.options = options;
    this.webContents.on('render-process-gone', () => {
      this.isAnnouncingCrash = true;
      queueMicrotask(() => (this.isAnnouncingCrash = false));
    });
    seen.windows.push(this);
  }

  static getAllWindows = () => seen.windows;
  getNormalBounds = () => ({ x: 10, y: 20, width: 1200, height: 700 });
  maximize = () => (this.maximized = true);
  isMaximized = () => this.maximized ?? false;
  isMinimized = () => false;
  focus = () => undefined;
  close = () => this.emit('close');

  async loadURL(url) {
    this.url = url;
  }
}

export const ipcMain = strict('ipcMain', new EventEmitter());
export const Menu = strict('Menu', {
  buildFromTemplate: (template) => (need(isReady, 'Menus come after ready'), template),
  setApplicationMenu: (menu) => (seen.menu = menu),
});
export const screen = strict('screen', {
  getDisplayMatching: () => ({ workArea: { x: 0, y: 0, width: 1920, height: 1040 } }),
});
export const shell = strict('shell', {
  showItemInFolder: (path) => (seen.revealed = path),
  openPath: async (path) => void (seen.opened = path),
});
export const session = strict('session', {
  defaultSession: strict('defaultSession', { setPermissionRequestHandler: (handler) => (seen.onPermission = handler) }),
});
export const powerSaveBlocker = strict('powerSaveBlocker', {
  start: () => (seen.awake.add(1), 1),
  stop: (id) => seen.awake.delete(id),
});
export const dialog = strict('dialog', {
  showErrorBox: (_title, message) => seen.errors.push(message),
  showSaveDialog: async (_window, { defaultPath }) => ({ filePath: typedPaths.shift() ?? defaultPath }),
  showMessageBox: async (_window, { buttons }) => ({ response: buttons.indexOf(pressedButtons.shift()) }),
  showOpenDialog: async () => ({ filePaths: [] }),
});
