import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import manifest from './package.json' with { type: 'json' };
import { skippedReporter } from './test/support/needs.ts';

const GROUPS = {
  unit: ['src/**/*.test.ts', 'test/unit/*.test.ts'],
  e2e: ['test/e2e/*.test.ts'],
  release: ['test/release/*.test.ts'],
};

export default defineConfig({
  define: { VERSION: JSON.stringify(manifest.version) },
  test: {
    setupFiles: ['test/support/seed.ts'],
    reporters: ['default', skippedReporter],
    maxWorkers: availableParallelism(),
    // A package's default export is then what Node gives, as in the built command line.
    deps: { interopDefault: false },
    testTimeout: 120_000,
    hookTimeout: 300_000,
    projects: Object.entries(GROUPS).map(([name, include]) => ({
      extends: true,
      test: { name, include },
    })),
  },
});
