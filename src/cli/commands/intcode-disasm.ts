import { listing } from '../../intcode/assembly/disassemble.js';
import { EXIT, type Status } from '../exit.js';
import { readProgram, withFile } from '../files.js';
import { printJson } from '../json.js';
import { printAll } from '../output.js';

function* withoutLineFeeds(lines: Iterable<string>): Generator<string, void, void> {
  for (const line of lines) yield line.trimEnd();
}

export function run(
  named: string | undefined,
  options: { readonly json?: boolean },
): Promise<Status> {
  return withFile(named, options, async (file) => {
    const lines = listing(await readProgram(file));
    if (options.json) printJson({ file, lines: withoutLineFeeds(lines) });
    else printAll(lines);
    return EXIT.ok;
  });
}
