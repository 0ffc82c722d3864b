import { defineConfig } from 'vitest/config';
import { kernelsPlugin } from './build/kernels-plugin.ts';

export default defineConfig({
  plugins: [kernelsPlugin()],
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/setup.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 30_000 } },
    maxWorkers: 2,
  },
});
