import { defineConfig } from 'vitest/config';
import { kernelsPlugin } from '../build/kernels-plugin.ts';

export default defineConfig({
  plugins: [kernelsPlugin()],
  test: {
    include: ['bench/**/*.bench.ts'],
    testTimeout: 3_600_000,
    hookTimeout: 600_000,
    fileParallelism: false,
    disableConsoleIntercept: true,
  },
});
