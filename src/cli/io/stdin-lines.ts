import { InputError } from '../../input/errors.js';
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '../../base/limits.js';

/** Standard input, line by line as it arrives. Unlike `readline`, it limits a line's length. */
export async function* stdinLines(): AsyncGenerator<string, void, void> {
  let partial = '';
  for await (const chunk of process.stdin.setEncoding('utf8') as AsyncIterable<string>) {
    const lines = chunk.split('\n');
    lines[0] = partial + lines[0];
    if (lines[0].length > MAX_FILE_BYTES) throw new InputError(FILE_TOO_LARGE);
    partial = lines.pop() ?? '';
    for (const line of lines) yield `${line}\n`;
  }
  if (partial !== '') yield partial;
}
