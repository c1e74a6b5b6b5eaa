import { decode, refuseOtherFormats } from './decode.js';
import { errorAt, InputError } from './errors.js';
import { findData } from './frame.js';
import { readCleanGrid, readGrid, type Grid } from './grid.js';
import { readIntegers } from './integers.js';
import { unwrapObject } from './json-object.js';
import type { Span } from './lines.js';
import { shapeOf, type Shape } from './shape.js';
import type { Value } from './value.js';

export type Puzzle = 'octopus' | 'intcode';

export interface GridInput {
  readonly puzzle: 'octopus';
  readonly grid: Grid;
  readonly notes: string[];
}

export interface ProgramInput {
  readonly puzzle: 'intcode';
  readonly program: readonly Value[];
  readonly notes: string[];
}

export type PuzzleInput = GridInput | ProgramInput;

function survey(text: string, notes: string[]): { data: Span; shape: Shape } {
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
  const notes: string[] = [];
  const grid = puzzle === 'intcode' ? undefined : readCleanGrid(text);
  if (grid) return { puzzle: 'octopus', grid, notes };

  const { data, shape } = survey(text, notes);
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
  if (!puzzle && shape.nearlyGrid) {
    notes.push(
      'read as a program, because its rows are not equally long rows of digits; ' +
        'if it is a grid, --puzzle octopus shows the spot',
    );
  }
  return { puzzle: 'intcode', program: readIntegers(text, data, shape), notes };
}

/** Reads the values to feed to a machine. Unlike a program, the list may be empty. */
export function readValues(input: string | Uint8Array): {
  values: readonly Value[];
  notes: string[];
} {
  const text = decode(input);
  if (text.trim() === '') return { values: [], notes: [] };
  if (!/\d/.test(text))
    throw errorAt(text, text.search(/\S/), 'expected a whole number', 'text needs ASCII mode');
  const { program, notes } = readPuzzle(text, 'intcode');
  return { values: program, notes };
}
