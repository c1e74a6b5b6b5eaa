import { decode } from '../../input/decode.js';
import { parseNames, type UserNames } from '../../intcode/analysis/user-names.js';
import { Failure } from '../exit.js';
import { readWith, STANDARD_INPUT } from './read.js';

export interface NamesOptions {
  readonly names?: string | undefined;
}

/** The file that `--names` names, if there is one. */
export async function readNames({ names }: NamesOptions): Promise<UserNames | undefined> {
  if (names === undefined) return undefined;
  if (names === STANDARD_INPUT) throw new Failure('--names takes a file, and not standard input');
  return readWith(names, (bytes) => parseNames(decode(bytes)));
}
