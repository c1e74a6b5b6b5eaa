import { disassembleProgram } from '../../intcode/assembly/disassemble.js';
import { formatLine, type Row } from '../../intcode/assembly/rows.js';
import { drive } from '../drive.js';
import { EXIT, type Status } from '../exit.js';
import { readProgram, withFile } from '../io/files.js';
import { printingJson } from '../io/json.js';
import { printing } from '../io/output.js';

function* linesOf(rows: Iterable<Row>, ending: string): Generator<string, void, void> {
  for (const row of rows) yield formatLine(row) + ending;
}

export function run(
  named: string | undefined,
  options: { readonly json?: boolean },
): Promise<Status> {
  return withFile(named, options, async (file) => {
    const rows = disassembleProgram(await readProgram(file));
    await drive(
      options.json
        ? printingJson({ file, lines: linesOf(rows, '') })
        : printing(linesOf(rows, '\n')),
    );
    return EXIT.ok;
  });
}
