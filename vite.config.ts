import { defineConfig, type UserConfig } from 'vite';

// Bundled, because Node takes longer to load fifty small modules than to solve a puzzle.
function forNode(outDir: string, input: Record<string, string>): UserConfig {
  return {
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
  }),
  bench: forNode('.cache/bench', { bench: 'bench/main.ts' }),
};

export default defineConfig(({ mode }) => ({ logLevel: 'warn', ...builds[mode] }));
