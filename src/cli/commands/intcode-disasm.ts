import { disassembleProgram } from '../../intcode/listing/disassemble.js';
import { formatLine, type Row } from '../../intcode/listing/rows.js';
import { drive } from '../drive.js';
import { EXIT, type Status } from '../exit.js';
import { withFile } from '../files/read.js';
import { printingJson } from '../terminal/json.js';
import { type SetupOptions, withMachine } from '../machine/setup.js';
import { printing } from '../terminal/output.js';

function* linesOf(rows: Iterable<Row>, ending: string): Generator<string, void, void> {
  for (const row of rows) yield formatLine(row) + ending;
}

export function run(
  named: string | undefined,
  options: SetupOptions & { readonly json?: boolean },
): Promise<Status> {
  return withFile(named, options, (file) =>
    withMachine(file, options, async ({ program, source, machine }) => {
      const hints = { trial: machine, code: source?.codeStarts, labels: source?.labels };
      const rows = disassembleProgram(program, hints);
      await drive(
        options.json
          ? printingJson({ file, lines: linesOf(rows, '') })
          : printing(linesOf(rows, '\n')),
      );
      return EXIT.ok;
    }),
  );
}
