import { createReadStream, readFileSync, statSync } from 'node:fs';
import { InputError } from '../input/errors.js';
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '../input/limits.js';
import { printable } from '../input/printable.js';
import { readPuzzle, type GridInput, type Puzzle, type PuzzleInput } from '../input/read.js';
import type { Value } from '../input/value.js';
import { EXIT, Failure, failureAbout, type Status } from './exit.js';
import { printJson } from './json.js';
import { isTerminal, note, STDIN, tell } from './output.js';

export const STANDARD_INPUT = '-';

export const nameOf = (file: string): string => (file === STANDARD_INPUT ? 'standard input' : file);

async function readStream(stream: AsyncIterable<Buffer>): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of stream) {
    if ((length += chunk.length) > MAX_FILE_BYTES) throw new InputError(FILE_TOO_LARGE);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function readBytes(file: string): Promise<Uint8Array> {
  if (file === STANDARD_INPUT) return readStream(process.stdin);
  const stats = statSync(file);
  if (stats.size > MAX_FILE_BYTES) throw new InputError(FILE_TOO_LARGE);
  // A pipe or a device has no size, and may have no end.
  return stats.isFile() ? readFileSync(file) : readStream(createReadStream(file));
}

/** Reads a file and parses it. Whatever is wrong with either becomes a `Failure` that names it. */
export async function readWith<Parsed>(
  file: string,
  parse: (bytes: Uint8Array) => Parsed | Promise<Parsed>,
): Promise<Parsed> {
  try {
    return await parse(await readBytes(file));
  } catch (error) {
    throw failureAbout(nameOf(file), error);
  }
}

export function noteAbout(file: string, notes: readonly string[]): void {
  note(...notes.map((text) => `${printable(nameOf(file))}: ${text}`));
}

export function readInput(file: string, puzzle: 'octopus'): Promise<GridInput>;
export function readInput(file: string, puzzle?: Puzzle): Promise<PuzzleInput>;
export async function readInput(file: string, puzzle?: Puzzle): Promise<PuzzleInput> {
  const input = await readWith(file, (bytes) => readPuzzle(bytes, puzzle));
  // Taken out, so that a result which carries its input's notes does not repeat them.
  noteAbout(file, input.notes.splice(0));
  return input;
}

/** For the `intcode` commands. They take any list of integers, but not what can only be a grid. */
export async function readProgram(file: string): Promise<readonly Value[]> {
  const { program, notes } = await readWith(file, (bytes) => {
    const input = readPuzzle(bytes, 'intcode');
    const opensWithRow = input.program.length > 1 && input.program[0] >= 100_000;
    if (opensWithRow && readPuzzle(bytes).puzzle === 'octopus') {
      throw new InputError('this looks like an octopus grid, not an Intcode program');
    }
    return input;
  });
  noteAbout(file, notes);
  return program;
}

/**
 * Runs a command on one input, which is standard input if no file is named. A bad input is reported
 * here, so that it does not end the work on other files.
 */
export async function withFile(
  named: string | undefined,
  { json }: { readonly json?: boolean },
  command: (file: string) => Promise<Status>,
): Promise<Status> {
  if (named === undefined && isTerminal(STDIN))
    throw new Failure('name a FILE, or pipe the input in');
  const file = named ?? STANDARD_INPUT;
  try {
    return await command(file);
  } catch (error) {
    const failure = error instanceof InputError ? failureAbout(nameOf(file), error) : error;
    if (!(failure instanceof Failure) || failure.status > EXIT.undecided) throw failure;
    tell(failure.message);
    if (json) printJson({ file, error: failure.message });
    return failure.status;
  }
}
