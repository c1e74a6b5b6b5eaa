import { assembleSource } from '../../intcode/assembly/assemble.js';
import { EXIT, type Status } from '../exit.js';
import { readNames, type NamesOptions } from '../files/names.js';
import { readWith, withFile } from '../files/read.js';
import { asBigints, printJson } from '../terminal/json.js';
import { printLine } from '../terminal/output.js';

export function run(
  named: string | undefined,
  options: NamesOptions & { readonly json?: boolean },
): Promise<Status> {
  return withFile(named, options, async (file) => {
    const { cells: program } = await readWith(file, assembleSource);
    await readNames(options);
    if (options.json) printJson({ file, program: asBigints(program) });
    else printLine(program.join());
    return EXIT.ok;
  });
}
