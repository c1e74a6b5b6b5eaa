// Where a running program's input comes from: options, a file, and then standard input.
import type { Value } from '../../base/value.js';
import { decode } from '../../input/decode.js';
import { inFile, InputError, movedDown } from '../../input/errors.js';
import { readValues } from '../../input/read.js';
import { textToValues } from '../../intcode/machine/ascii.js';
import { failureAbout } from '../exit.js';
import { noteAbout, readWith } from './files.js';
import { printToStderr, tell } from './output.js';
import { stdinLines } from './stdin-lines.js';
import { isTerminal, STDIN } from './streams.js';

export interface InputOptions {
  readonly input?: readonly string[];
  readonly inputFile?: string;
  readonly ascii?: boolean;
}

function parse(source: string, input: string | Uint8Array, ascii: boolean): readonly Value[] {
  if (ascii) return textToValues(decode(input));
  const { values, notes } = readValues(input);
  noteAbout(source, notes);
  return values;
}

export function valuesOfOption(name: string, text: string, ascii = false): readonly Value[] {
  try {
    return parse(name, text, ascii);
  } catch (error) {
    throw failureAbout(name, error);
  }
}

export async function givenInputs({
  input = [],
  inputFile,
  ascii = false,
}: InputOptions): Promise<Value[]> {
  const fromFile = (file: string): Promise<readonly Value[]> =>
    readWith(file, (bytes) => (bytes.length === 0 ? [] : parse(file, bytes, ascii)));
  const lists = input.map((text) => valuesOfOption('--input', text, ascii));
  return [...lists, inputFile === undefined ? [] : await fromFile(inputFile)].flat();
}

/** The values on each line of standard input. On a terminal it prompts, and forgives a slip. */
export async function* askedInputs(ascii: boolean): AsyncGenerator<readonly Value[], void, void> {
  const prompt = (): void => printToStderr(isTerminal(STDIN) && !ascii ? 'input> ' : '');
  prompt();
  try {
    let lines = 0;
    for await (const line of stdinLines()) {
      try {
        yield parse('standard input', line, ascii);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const located = movedDown(error, lines);
        if (!isTerminal(STDIN)) throw located;
        tell(inFile('input', located));
      }
      lines++;
      prompt();
    }
  } catch (error) {
    throw failureAbout('standard input', error);
  }
}
