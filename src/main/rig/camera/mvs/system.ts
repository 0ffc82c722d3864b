import koffi from 'koffi';

/** What the driver needs from the operating system's own libraries. */
interface System {
  copy(target: Uint8Array, source: bigint, bytes: number): void;
  /** Says whether any thread has loaded the library, and if so keeps it loaded until the process ends. */
  holdIfLoaded(path: string): boolean;
}

const MEMCPY = 'void *memcpy(void *target, const void *source, size_t bytes)';

function windowsSystem(): System {
  const PIN = 1;
  const getModule = koffi
    .load('kernel32.dll')
    .func('int GetModuleHandleExW(uint32_t flags, const char16_t *path, _Out_ void **module)');
  return { copy: koffi.load('msvcrt.dll').func(MEMCPY), holdIfLoaded: (path) => getModule(PIN, path, [null]) !== 0 };
}

function linuxSystem(): System {
  const RTLD_LAZY = 1;
  const RTLD_NOLOAD = 4;
  const self = koffi.load(null);
  const dlopen = self.func('void *dlopen(const char *path, int flags)');
  return { copy: self.func(MEMCPY), holdIfLoaded: (path) => Boolean(dlopen(path, RTLD_LAZY | RTLD_NOLOAD)) };
}

export const system = process.platform === 'win32' ? windowsSystem() : linuxSystem();
