import { contextBridge, ipcRenderer } from 'electron';
import { BRIDGE_NAME, type DesktopBridge } from '#shared/contract/index.ts';

const bridge: DesktopBridge = {
  send: (message) => ipcRenderer.send(BRIDGE_NAME, message),
  onMessage: (listener) => void ipcRenderer.on(BRIDGE_NAME, (_event, message: Uint8Array) => listener(message)),
};

contextBridge.exposeInMainWorld(BRIDGE_NAME, bridge);
