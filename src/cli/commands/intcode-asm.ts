import { decode } from '../../input/decode.js';
import { EXIT, type Status } from '../exit.js';
import { readNames, type NamesOptions } from '../files/names.js';
import { nameOf, readWith, withFile } from '../files/read.js';
import { assembleFile } from '../files/source.js';
import { asBigints, printJson } from '../terminal/json.js';
import { printLine } from '../terminal/output.js';

export function run(
  named: string | undefined,
  options: NamesOptions & { readonly json?: boolean },
): Promise<Status> {
  return withFile(named, options, async (file) => {
    const { program, source } = await readWith(file, (bytes) =>
      assembleFile(nameOf(file), decode(bytes)),
    );
    const { warnings } = source.assembly;
    await readNames(options);
    if (options.json) printJson({ file, program: asBigints(program), errors: [], warnings });
    else printLine(program.join());
    return EXIT.ok;
  });
}
