import { createReadStream, readFileSync, statSync } from 'node:fs';
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '../../base/limits.js';
import { printable } from '../../base/printable.js';
import { decode } from '../../input/decode.js';
import { InputError } from '../../input/errors.js';
import type { Grid } from '../../input/grid.js';
import { readProgramOnly, readPuzzle, type Puzzle, type PuzzleInput } from '../../input/read.js';
import { isAssembly } from '../../intcode/assembly/is-assembly.js';
import type { SourceInput } from '../../intcode/assembly/source-input.js';
import { MemoryFullError } from '../../intcode/machine/memory.js';
import { COMMAND_LINE_ADVICE, describeNote, type Note } from '../../solve/notes.js';
import { EXIT, Failure, failureAbout, type Status } from '../exit.js';
import { printJson } from '../terminal/json.js';
import { note, tell } from '../terminal/output.js';
import { isTerminal, STDIN } from '../terminal/streams.js';

/** The options of every command that reads a puzzle's input. */
export interface ReadOptions {
  readonly line?: number | undefined;
}

export const STANDARD_INPUT = '-';

export const nameOf = (file: string): string => (file === STANDARD_INPUT ? 'standard input' : file);

async function readStream(stream: AsyncIterable<Buffer>): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of stream) {
    length += chunk.length;
    if (length > MAX_FILE_BYTES) throw new InputError(FILE_TOO_LARGE);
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

export function noteAbout(file: string, notes: readonly (Note | string)[]): void {
  for (const each of notes) {
    const text = typeof each === 'string' ? each : describeNote(each, COMMAND_LINE_ADVICE);
    note(`${printable(nameOf(file))}: ${text}`);
  }
}

/** The assembler is loaded only for source. */
async function unlessAssembly<Input extends PuzzleInput>(
  file: string,
  { line }: ReadOptions,
  read: (text: string) => Input,
): Promise<(Input | SourceInput) & { readonly text: string }> {
  const input = await readWith(file, async (bytes) => {
    const text = decode(bytes);
    if (!isAssembly(text) && !(/\.(ic)?asm$/i.test(file) && !/^\s*\d/.test(text)))
      return { ...read(text), text };
    if (line !== undefined)
      throw new InputError('this is assembly source, which is read whole; leave --line out');
    const { assembleFile } = await import('./source.js');
    return { ...assembleFile(nameOf(file), text), text };
  });
  noteAbout(file, input.notes);
  return input;
}

export function readInput(
  file: string,
  options: ReadOptions & { readonly puzzle?: Puzzle },
): Promise<(PuzzleInput | SourceInput) & { readonly text: string }> {
  return unlessAssembly(file, options, (text) => readPuzzle(text, options.puzzle, options.line));
}

export async function readGrid(file: string, { line }: ReadOptions): Promise<Grid> {
  const input = await readInput(file, { line, puzzle: 'octopus' });
  if (input.puzzle === 'octopus') return input.grid;
  throw new InputError('this is Intcode assembly, not an octopus grid');
}

export function readProgram(file: string, options: ReadOptions): Promise<SourceInput> {
  return unlessAssembly(file, options, (text) => readProgramOnly(text, options.line));
}

/** The file that holds a trace, which is standard input if none is named. */
export function traceBeside(file: string, trace: string | undefined): string {
  const traceFile = trace ?? STANDARD_INPUT;
  if (traceFile === STANDARD_INPUT && (file === traceFile || (!trace && isTerminal(STDIN)))) {
    throw new Failure('name a TRACE file, or pipe the trace in and name the FILE');
  }
  return traceFile;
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
    const isAboutFile = error instanceof InputError || error instanceof MemoryFullError;
    const failure = isAboutFile ? failureAbout(nameOf(file), error) : error;
    if (!(failure instanceof Failure) || failure.status > EXIT.undecided) throw failure;
    tell(failure.message);
    if (json) printJson({ file, error: failure.message, ...failure.fields });
    return failure.status;
  }
}
