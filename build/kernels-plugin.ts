import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Plugin } from 'vite';

const PREFIX = 'kernel:';
const SOURCE_FOLDER = resolve('native/kernels');
const CACHE_FOLDER = resolve('node_modules/.cache/kernels');
const COMPILER_FLAGS = [
  '-O3',
  '--converge',
  '--noAssert',
  '--enable',
  'simd',
  '--runtime',
  'stub',
  '--use',
  'abort=',
  '--disableWarning',
  '201',
];

function fingerprint(folder: string): string {
  const hash = createHash('sha256').update(COMPILER_FLAGS.join()).update(readFileSync('package-lock.json'));
  // A set visits what is added on the way, so this follows imports into other kernels' folders too.
  const files = new Set([join(folder, 'index.ts')]);
  for (const file of files) {
    const source = readFileSync(file, 'utf8');
    hash.update(source);
    for (const [, path] of source.matchAll(/from '(\.[^']+)'/g)) files.add(join(dirname(file), `${path}.ts`));
  }
  return hash.digest('hex').slice(0, 16);
}

async function compile(name: string): Promise<Buffer> {
  const folder = join(SOURCE_FOLDER, name);
  const cached = join(CACHE_FOLDER, `${name}-${fingerprint(folder)}.wasm`);
  if (!existsSync(cached)) {
    const { main } = await import('assemblyscript/asc');
    const partial = `${cached}.${randomUUID()}`;
    mkdirSync(CACHE_FOLDER, { recursive: true });
    const { error } = await main([join(folder, 'index.ts'), ...COMPILER_FLAGS, '--outFile', partial], {
      stderr: process.stderr,
    });
    if (error) throw error;
    renameSync(partial, cached);
  }
  return readFileSync(cached);
}

/** Makes `import bytes from 'kernel:NAME'` yield native/kernels/NAME compiled, so no code needs a path to it. */
export function kernelsPlugin(): Plugin {
  return {
    name: 'ganguelab-kernels',
    resolveId: { filter: { id: new RegExp(`^${PREFIX}`) }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: new RegExp(`^\0${PREFIX}`) },
      async handler(id) {
        const wasm = await compile(id.slice(PREFIX.length + 1));
        return `export default Buffer.from('${wasm.toString('base64')}', 'base64');`;
      },
    },
  };
}
