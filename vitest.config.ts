import { defineConfig } from 'vitest/config';

import { plainExports } from './tools/testing/plain-exports.ts';

export default defineConfig({
  plugins: [plainExports()],
  resolve: { tsconfigPaths: true },
  test: {
    include: ['{apps,libs,tools}/**/*.test.ts'],
    setupFiles: ['tools/testing/seed.ts'],
    testTimeout: 60_000,
    isolate: false,
    // By default one core is left idle, which on two cores is half.
    maxWorkers: '100%',
    reporters: ['default', ['json', { outputFile: 'test-results/unit.json' }]],
  },
});
