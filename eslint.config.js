import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

/** Imports point one way; this lists what each folder may not reach. */
const OUT_OF_REACH = {
  input: ['octopus', 'intcode', 'diagnose', 'render', 'cli', 'web'],
  octopus: ['intcode', 'diagnose', 'render', 'cli', 'web'],
  intcode: ['octopus', 'diagnose', 'render', 'cli', 'web'],
  diagnose: ['render', 'cli', 'web'],
  render: ['diagnose', 'cli', 'web'],
  cli: ['web'],
  web: ['cli'],
};

const layers = Object.entries(OUT_OF_REACH).map(([folder, others]) => ({
  files: [`src/${folder}/**`],
  ignores: ['**/*.test.ts'],
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: [{ regex: `^(\\.\\./)+(${others.join('|')})/`, message: 'Wrong direction.' }] },
    ],
  },
}));

export default defineConfig(
  { ignores: ['dist', '.cache', '**/*.generated.ts'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ['**/*.js'],
    languageOptions: {
      globals: { process: 'readonly', console: 'readonly', Buffer: 'readonly', URL: 'readonly' },
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts', 'src/octopus/kernel/assembly/**'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  layers,
);
