import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '../../base/limits.js';
import { decode, encodingOf } from '../../input/decode.js';
import { InputError } from '../../input/errors.js';

export const stdinChunks = (): AsyncIterable<Buffer> => process.stdin;

/** Standard input, line by line as it arrives, decoded as a file would be. */
export async function* stdinLines(): AsyncGenerator<string, void, void> {
  let opening = Buffer.alloc(0);
  let wide: InstanceType<typeof TextDecoder> | null | undefined;
  let partial = '';
  // Narrow text is held a byte to a character, since only a whole line shows whether it is UTF-8.
  const decoded = (line: string): string => (wide ? line : decode(Buffer.from(line, 'latin1')));
  for await (let chunk of stdinChunks()) {
    if (wide === undefined) {
      opening = Buffer.concat([opening, chunk]);
      chunk = opening;
      if (chunk.length < 2 && chunk[0] !== 10) continue;
      wide = encodingOf(chunk) === 'utf-8' ? null : new TextDecoder(encodingOf(chunk));
    }
    const lines = (wide?.decode(chunk, { stream: true }) ?? chunk.toString('latin1')).split('\n');
    lines[0] = partial + lines[0];
    if (lines[0].length > MAX_FILE_BYTES) throw new InputError(FILE_TOO_LARGE);
    partial = lines.pop() ?? '';
    for (const line of lines) yield decoded(`${line}\n`);
  }
  if (wide === undefined) partial = opening.toString('latin1');
  if (partial !== '') yield decoded(partial);
}
