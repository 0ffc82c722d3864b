import { statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';
import koffi, { type LibraryHandle } from 'koffi';
import { fail, messageOf } from '#shared/problem.ts';
import { checkStatus } from './status.ts';
import { system } from './system.ts';

/** Statuses are declared unsigned, so that they compare with the vendor's 0x8000xxxx codes as they are. */
const PROTOTYPES = {
  EnumDevices: ['uint32_t', 'uint32_t layers, void *list'],
  CreateHandle: ['uint32_t', '_Out_ void **handle, const void *device'],
  DestroyHandle: ['uint32_t', 'void *handle'],
  OpenDevice: ['uint32_t', 'void *handle, uint32_t mode, uint16_t switchKey'],
  CloseDevice: ['uint32_t', 'void *handle'],
  IsDeviceConnected: ['bool', 'void *handle'],
  GetIntValueEx: ['uint32_t', 'void *handle, const char *node, void *value'],
  SetIntValueEx: ['uint32_t', 'void *handle, const char *node, int64_t value'],
  GetFloatValue: ['uint32_t', 'void *handle, const char *node, void *value'],
  SetFloatValue: ['uint32_t', 'void *handle, const char *node, float value'],
  GetEnumValue: ['uint32_t', 'void *handle, const char *node, void *value'],
  SetEnumValue: ['uint32_t', 'void *handle, const char *node, uint32_t value'],
  SetBoolValue: ['uint32_t', 'void *handle, const char *node, bool value'],
  SetCommandValue: ['uint32_t', 'void *handle, const char *node'],
  SetImageNodeNum: ['uint32_t', 'void *handle, uint32_t count'],
  StartGrabbing: ['uint32_t', 'void *handle'],
  StopGrabbing: ['uint32_t', 'void *handle'],
  GetImageBuffer: ['uint32_t', 'void *handle, void *frame, uint32_t timeoutMs'],
  FreeImageBuffer: ['uint32_t', 'void *handle, void *frame'],
};

export type MvsFunction = keyof typeof PROTOTYPES;
export type MvsLibrary = Record<MvsFunction, (...values: unknown[]) => number> & {
  IsDeviceConnected: (handle: bigint) => boolean;
};

const FIRST_SDK_WITH_INITIALIZE = 0x04030000;
const FILE_NAME = process.platform === 'win32' ? 'MvCameraControl.dll' : 'libMvCameraControl.so';

function installFolders(): string[] {
  const { env } = process;
  if (process.platform === 'win32') {
    const commonFiles = env['CommonProgramFiles(x86)'] ?? 'C:\\Program Files (x86)\\Common Files';
    return [join(commonFiles, 'MVS', 'Runtime', 'Win64_x64'), ...(env.PATH?.split(delimiter) ?? [])];
  }
  const processor = process.arch === 'arm64' ? 'aarch64' : '64';
  return [join(env.MVCAM_COMMON_RUNENV ?? '/opt/MVS/lib', processor), ...(env.LD_LIBRARY_PATH?.split(delimiter) ?? [])];
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** `libraryPath` is the library, its folder, or empty. */
function findLibrary(libraryPath: string): string {
  const folders = libraryPath ? [libraryPath] : installFolders().filter(Boolean);
  const candidates = folders.map((folder) => join(folder, FILE_NAME));
  return resolve(
    [libraryPath, ...candidates].find(isFile) ?? fail('mvsNotInstalled', { path: libraryPath || folders[0] }),
  );
}

function bind(library: LibraryHandle): MvsLibrary {
  const functions = Object.entries(PROTOTYPES).map(([name, [result, parameters]]) => [
    name,
    library.func(`${result} MV_CC_${name}(${parameters})`),
  ]);
  return Object.fromEntries(functions) as MvsLibrary;
}

/**
 * The SDK must be initialised once for each process, while workers come and go. So whichever thread loads it first
 * initialises it, and it is never unloaded or finalised: its own threads would crash the process.
 */
function load(path: string): MvsLibrary {
  const initialised = system.holdIfLoaded(path);
  let functions: MvsLibrary;
  try {
    // The SDK's sibling libraries, which it loads late, need its symbols to be global.
    const library = koffi.load(path, { global: true });
    system.holdIfLoaded(path);
    functions = bind(library);
    if (!initialised && library.func('uint32_t MV_CC_GetSDKVersion()')() >= FIRST_SDK_WITH_INITIALIZE) {
      // Later workers inherit the status, so that they report a failure by its true cause.
      setEnvironmentData(path, library.func('uint32_t MV_CC_Initialize()')() as number);
    }
  } catch (error) {
    fail('mvsNotLoadable', { path, message: messageOf(error) });
  }
  checkStatus(Number(getEnvironmentData(path) ?? 0), 'Initialize');
  return functions;
}

const loaded = new Map<string, MvsLibrary>();

export function loadMvsLibrary(libraryPath: string): MvsLibrary {
  const path = findLibrary(libraryPath);
  const library = loaded.get(path) ?? load(path);
  loaded.set(path, library);
  return library;
}
