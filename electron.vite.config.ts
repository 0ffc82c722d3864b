import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';
import { apiTypesPlugin } from './build/api-types-plugin.ts';
import { kernelsPlugin } from './build/kernels-plugin.ts';
import { manualPlugin } from './build/manual-plugin.ts';

/** Compiling the kernels is most of a first build, which needs no warning. */
const checks = { bundlerTimings: false };
/** The notices of the libraries that are bundled. */
const license = { fileName: 'licences.md' };

export default defineConfig({
  main: {
    plugins: [kernelsPlugin(), apiTypesPlugin(), manualPlugin()],
    build: {
      // The command line, station and workers also run in plain Node.
      target: 'node22.12',
      license,
      rolldownOptions: {
        input: {
          desktop: 'src/main/desktop/main.ts',
          api: 'src/main/api/index.ts',
          cli: 'src/main/cli/main.ts',
          station: 'src/main/station/process.ts',
          'project-worker': 'src/main/station/project/worker.ts',
          'compute-worker': 'src/main/station/compute/worker.ts',
          'frame-worker': 'src/main/station/rig/frame-worker.ts',
        },
        checks,
        preserveEntrySignatures: 'allow-extension',
      },
    },
  },
  preload: {
    // A sandboxed preload can load neither an ES module nor a package.
    build: { externalizeDeps: false, rolldownOptions: { output: { format: 'cjs' } } },
  },
  renderer: {
    plugins: [vue()],
    define: { __VUE_I18N_LEGACY_API__: false, __VUE_I18N_FULL_INSTALL__: false, __INTLIFY_PROD_DEVTOOLS__: false },
    build: { minify: true, license, chunkSizeWarningLimit: 2000, rolldownOptions: { checks } },
  },
});
