import type { Value } from '../base/value.js';
import { decode, refuseOtherFormats } from './decode.js';
import { InputError } from './errors.js';
import { findData } from './find-data.js';
import { readCleanGrid, readGrid, type Grid } from './grid.js';
import { readCleanIntegers, readIntegers } from './integers.js';
import { unwrapObject } from './json-object.js';
import type { Span } from './lines.js';
import type { InputNote } from './notes.js';
import { refuseSeveral, SeveralInputsError } from './several.js';
import { findLiteral, looksLikeSource } from './source-code.js';
import { shapeOf, type Shape } from './shape.js';

export type Puzzle = 'octopus' | 'intcode';

export interface GridInput {
  readonly puzzle: 'octopus';
  readonly grid: Grid;
  readonly notes: readonly InputNote[];
}

export interface ProgramInput {
  readonly puzzle: 'intcode';
  readonly program: readonly Value[];
  readonly notes: readonly InputNote[];
}

export type PuzzleInput = GridInput | ProgramInput;

/** No instruction is this large, so a list that opens with it opens with a row. */
const LEAST_ROW = 100_000;

interface Located {
  /** The text that holds the data: the file's, or that of a literal in it. */
  readonly text: string;
  readonly data: Span;
  readonly shape: Shape;
}

function locatePlain(text: string, notes: InputNote[]): Located {
  const data = unwrapObject(text, findData(text, notes));
  refuseSeveral(text, data);
  return { text, data, shape: shapeOf(text, data) };
}

function locate(file: string, notes: InputNote[]): Located {
  refuseOtherFormats(file);
  try {
    return locatePlain(file, notes);
  } catch (error) {
    if (
      !(error instanceof InputError) ||
      error instanceof SeveralInputsError ||
      !looksLikeSource(file)
    )
      throw error;
    const { data, line } = findLiteral(file);
    notes.splice(0, notes.length, { note: 'source code', line });
    return locatePlain('\n'.repeat(line - 1) + data, notes);
  }
}

/** With no gap between an example and the real grid, only the size hints at two. */
function gridInput(grid: Grid, notes: InputNote[]): GridInput {
  if (grid.width === 10 && grid.height === 20) notes.push({ note: 'two puzzle grids tall' });
  return { puzzle: 'octopus', grid, notes };
}

/** Reads a grid or a program as people save them. Without `puzzle`, the layout decides which. */
export function readPuzzle(input: string | Uint8Array, puzzle: 'octopus'): GridInput;
export function readPuzzle(input: string | Uint8Array, puzzle: 'intcode'): ProgramInput;
export function readPuzzle(input: string | Uint8Array, puzzle?: Puzzle): PuzzleInput;
export function readPuzzle(input: string | Uint8Array, puzzle?: Puzzle): PuzzleInput {
  const file = decode(input);
  const notes: InputNote[] = [];
  const grid = puzzle === 'intcode' ? undefined : readCleanGrid(file);
  if (grid) return gridInput(grid, notes);
  const program = puzzle === 'octopus' ? undefined : readCleanIntegers(file);
  if (program) return { puzzle: 'intcode', program, notes };

  const { text, data, shape } = locate(file, notes);
  if ((puzzle ?? shape.puzzle) === 'octopus') {
    if (
      shape.puzzle === 'intcode' &&
      !shape.nearlyGrid &&
      shape.rowsBy === 'token' &&
      shape.digits % shape.tokens
    ) {
      throw new InputError('this looks like an Intcode program, not an octopus grid');
    }
    return gridInput(readGrid(text, data, shape), notes);
  }
  if (!puzzle && shape.nearlyGrid) notes.push({ note: 'nearly a grid' });
  return { puzzle: 'intcode', program: readIntegers(text, data, shape), notes };
}

/** Like `readPuzzle`, for a program. It takes any list of integers, but not what can only be a grid. */
export function readProgramOnly(input: string | Uint8Array): ProgramInput {
  const file = decode(input);
  const notes: InputNote[] = [];
  const clean = readCleanIntegers(file);
  if (clean) return { puzzle: 'intcode', program: clean, notes };

  const { text, data, shape } = locate(file, notes);
  const program = readIntegers(text, data, shape);
  if (shape.puzzle === 'octopus' && program.length > 1 && program[0] >= LEAST_ROW) {
    throw new InputError('this looks like an octopus grid, not an Intcode program');
  }
  return { puzzle: 'intcode', program, notes };
}
