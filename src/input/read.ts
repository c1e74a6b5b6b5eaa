import type { Value } from '../base/value.js';
import { decode, refuseOtherFormats } from './decode.js';
import { errorAt, InputError } from './errors.js';
import { findData } from './find-data.js';
import { readCleanGrid, readGrid, type Grid } from './grid.js';
import { readCleanIntegers, readIntegers } from './integers.js';
import { unwrapObject } from './json-object.js';
import type { Span } from './lines.js';
import type { InputNote } from './notes.js';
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

function locate(text: string, notes: InputNote[]): { data: Span; shape: Shape } {
  refuseOtherFormats(text);
  const data = unwrapObject(text, findData(text, notes));
  return { data, shape: shapeOf(text, data) };
}

/** Reads a grid or a program as people save them. Without `puzzle`, the layout decides which. */
export function readPuzzle(input: string | Uint8Array, puzzle: 'octopus'): GridInput;
export function readPuzzle(input: string | Uint8Array, puzzle: 'intcode'): ProgramInput;
export function readPuzzle(input: string | Uint8Array, puzzle?: Puzzle): PuzzleInput;
export function readPuzzle(input: string | Uint8Array, puzzle?: Puzzle): PuzzleInput {
  const text = decode(input);
  const notes: InputNote[] = [];
  const grid = puzzle === 'intcode' ? undefined : readCleanGrid(text);
  if (grid) return { puzzle: 'octopus', grid, notes };
  const program = puzzle === 'octopus' ? undefined : readCleanIntegers(text);
  if (program) return { puzzle: 'intcode', program, notes };

  const { data, shape } = locate(text, notes);
  if ((puzzle ?? shape.puzzle) === 'octopus') {
    if (
      shape.puzzle === 'intcode' &&
      !shape.nearlyGrid &&
      shape.rowsBy === 'token' &&
      shape.digits % shape.tokens
    ) {
      throw new InputError('this looks like an Intcode program, not an octopus grid');
    }
    return { puzzle: 'octopus', grid: readGrid(text, data, shape), notes };
  }
  if (!puzzle && shape.nearlyGrid) notes.push({ note: 'nearly a grid' });
  return { puzzle: 'intcode', program: readIntegers(text, data, shape), notes };
}

/** Like `readPuzzle`, for a program. It takes any list of integers, but not what can only be a grid. */
export function readProgramOnly(input: string | Uint8Array): ProgramInput {
  const text = decode(input);
  const notes: InputNote[] = [];
  const clean = readCleanIntegers(text);
  if (clean) return { puzzle: 'intcode', program: clean, notes };

  const { data, shape } = locate(text, notes);
  const program = readIntegers(text, data, shape);
  if (shape.puzzle === 'octopus' && program.length > 1 && program[0] >= LEAST_ROW) {
    throw new InputError('this looks like an octopus grid, not an Intcode program');
  }
  return { puzzle: 'intcode', program, notes };
}

/** Reads the values to feed to a machine. Unlike a program, the list may be empty. */
export function readValues(input: string | Uint8Array): {
  values: readonly Value[];
  notes: readonly InputNote[];
} {
  const text = decode(input);
  if (text.trim() === '') return { values: [], notes: [] };
  if (!/\d/.test(text))
    throw errorAt(text, text.search(/\S/), 'expected a whole number', 'text needs ASCII mode');
  const { program, notes } = readPuzzle(text, 'intcode');
  return { values: program, notes };
}
