// The text that a program is debugged in: its source, or else its listing. Lines count from 1.
import { lastUpTo } from '../../base/sorted.js';
import { lines } from '../../input/lines.js';
import type { Analysis } from '../../intcode/analysis/analyse.js';
import type { SourceMap } from '../../intcode/assembly/source-map.js';
import { rowsOfProgram } from '../../intcode/listing/disassemble.js';
import { formatLine } from '../../intcode/listing/rows.js';

export interface ProgramText {
  readonly lines: readonly string[];
  lineAt(address: number): number | undefined;
  /** The address for a breakpoint on a line. */
  codeFrom(line: number): number | undefined;
}

export function sourceText(map: SourceMap): ProgramText {
  const { source } = map.assembly;
  return {
    lines: Array.from(lines(source), ({ start, end }) => source.slice(start, end)),
    lineAt: (address) => map.spanAt(address)?.line,
    codeFrom: (line) => map.codeFrom(line)?.address,
  };
}

export function listingText(analysis: Analysis): ProgramText {
  const rows = [...rowsOfProgram(analysis)].map((row, index) => ({ row, line: index + 1 }));
  return {
    lines: rows.map(({ row }) => formatLine(row, analysis)),
    lineAt(address) {
      if (address >= analysis.code.cells.length) return undefined;
      return lastUpTo(rows, ({ row }) => row.address <= address)?.line;
    },
    // What a listing takes for data may yet be run.
    codeFrom: (line) => rows[line - 1]?.row.address,
  };
}
