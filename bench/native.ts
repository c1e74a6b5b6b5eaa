import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';

const FOLDER = '.cache/bench';

export interface NativeResult {
  readonly ms: number;
  readonly [field: string]: unknown;
}

/** Compiles a baseline for this processor, and gives a way to run it. */
export function baseline(name: string): (...args: (string | number)[]) => NativeResult {
  const program = `${FOLDER}/${name}`;
  execFileSync('cc', ['-O3', '-march=native', '-fwrapv', `bench/native/${name}.c`, '-o', program]);
  return (...args) => JSON.parse(execFileSync(program, args.map(String), { encoding: 'utf8' }));
}

export function scratchFile(name: string, text: string): string {
  writeFileSync(`${FOLDER}/${name}`, text);
  return `${FOLDER}/${name}`;
}
