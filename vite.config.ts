import { defineConfig, type UserConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };

// Bundled, because Node takes longer to load fifty small modules than to solve a puzzle.
function forNode(outDir: string, input: Record<string, string>): UserConfig {
  return {
    define: { VERSION: JSON.stringify(manifest.version) },
    build: {
      ssr: true,
      target: 'node20',
      outDir,
      rolldownOptions: { input, output: { chunkFileNames: '[name]-[hash].js' } },
    },
  };
}

const builds: Record<string, UserConfig> = {
  package: forNode('dist', {
    index: 'src/index.ts',
    octopus: 'src/octopus/index.ts',
    intcode: 'src/intcode/index.ts',
    stepscope: 'src/cli/main.ts',
    worker: 'src/cli/worker.ts',
  }),
  page: {
    root: 'src/web',
    // Relative, so that the page works from any folder of any static host.
    base: './',
    worker: { format: 'es' },
    build: {
      outDir: '../../dist/web',
      emptyOutDir: true,
      modulePreload: false,
      license: { fileName: 'licenses.txt' },
    },
  },
  bench: forNode('.cache/bench', { bench: 'bench/main.ts', worker: 'src/cli/worker.ts' }),
};

export default defineConfig(({ mode }) => ({ logLevel: 'warn', ...builds[mode] }));
