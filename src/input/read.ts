import type { Value } from '../base/value.js';
import { SeveralInputsError } from './candidates.js';
import { decode, refuseOtherFormats } from './decode.js';
import { errorAt, InputError, MayBeProgramError } from './errors.js';
import { findData } from './find-data.js';
import { gridIn, readCleanGrid, readGrid, type Grid } from './grid.js';
import { readCleanIntegers, readIntegers } from './integers.js';
import { unwrapObject } from './json-object.js';
import type { Span } from './lines.js';
import type { InputNote } from './notes.js';
import { couldBeProgram, holdsHalt } from './program-shape.js';
import { chooseInput } from './several.js';
import { chooseLiteral, literalsIn, looksLikeSource, type Literal } from './source-code.js';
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

function locatePlain(text: string, notes: InputNote[], line?: number): Located {
  const data = chooseInput(text, unwrapObject(text, findData(text, notes)), line);
  return { text, data, shape: shapeOf(text, data) };
}

function locateLiteral(
  file: string,
  literals: Literal[],
  notes: InputNote[],
  wanted?: number,
): Located {
  const { data, line, lastLine, name, size } = chooseLiteral(file, literals, wanted);
  notes.length = 0;
  notes.push({ note: 'source code', literal: { line, lastLine, name, size } });
  return locatePlain('\n'.repeat(line - 1) + data, notes);
}

function locate(file: string, notes: InputNote[], line?: number): Located {
  refuseOtherFormats(file);
  if (!looksLikeSource(file)) return locatePlain(file, notes, line);
  const literals = literalsIn(file);
  if (literals.some(({ isClosed }) => isClosed)) return locateLiteral(file, literals, notes, line);
  // What looks like code may be a title, as in "input = mine".
  try {
    return locatePlain(file, notes, line);
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof SeveralInputsError) throw error;
    return locateLiteral(file, literals, notes, line);
  }
}

const PUZZLE_SIDE = 10;
/** Fewer cells count up too often by chance. */
const SHORTEST_HEADER = 5;

function countsUp(length: number, digitAt: (index: number) => number): boolean {
  if (length < SHORTEST_HEADER || digitAt(0) > 1) return false;
  for (let index = 1; index < length; index++)
    if (digitAt(index) !== (digitAt(0) + index) % 10) return false;
  return true;
}

/** Notes what reads as a grid, but may be meant otherwise. */
function gridInput(grid: Grid, notes: InputNote[]): GridInput {
  const { width, height, energy } = grid;
  const hasHeader = height > 1 && countsUp(width, (column) => energy[column]);
  const hasIndex = width > 1 && countsUp(height, (row) => energy[row * width]);
  if (hasHeader) notes.push({ note: 'counts up', first: 'row' });
  if (hasIndex) notes.push({ note: 'counts up', first: 'column' });
  // With no gap between an example and the real grid, only the size hints at two.
  const rows = height - Number(hasHeader);
  if (width === PUZZLE_SIDE && rows > PUZZLE_SIDE && rows <= 2 * PUZZLE_SIDE)
    notes.push({ note: 'two puzzle grids tall' });
  return { puzzle: 'octopus', grid, notes };
}

/** Bare numbers, one on each line, are rows. If they are ragged, they may be meant as a program. */
function refuseProgramByLine({ text, data, shape }: Located): void {
  const list = text.slice(data.start, data.end);
  if (shape.rowsBy !== 'token' || !couldBeProgram(list) || !holdsHalt(list) || gridIn(text, data))
    return;
  const cause = 'this has one number on each line, like a grid, but they are not equally long';
  throw errorAt(
    text,
    data.start,
    cause,
    'if it is a program, put commas between them',
    MayBeProgramError,
  );
}

/**
 * Reads a grid or a program as people save them. Without `puzzle`, the layout decides which. In a
 * file with several, `line` chooses one.
 */
export function readPuzzle(input: string | Uint8Array, puzzle: 'octopus', line?: number): GridInput;
export function readPuzzle(
  input: string | Uint8Array,
  puzzle: 'intcode',
  line?: number,
): ProgramInput;
export function readPuzzle(input: string | Uint8Array, puzzle?: Puzzle, line?: number): PuzzleInput;
export function readPuzzle(
  input: string | Uint8Array,
  puzzle?: Puzzle,
  line?: number,
): PuzzleInput {
  const file = decode(input);
  const notes: InputNote[] = [];
  const isWhole = line === undefined;
  const grid = isWhole && puzzle !== 'intcode' && readCleanGrid(file);
  if (grid) return gridInput(grid, notes);
  const program = isWhole && puzzle !== 'octopus' && readCleanIntegers(file);
  if (program) return { puzzle: 'intcode', program, notes };

  const located = locate(file, notes, line);
  const { text, data, shape } = located;
  if ((puzzle ?? shape.puzzle) === 'octopus') {
    if (
      shape.puzzle === 'intcode' &&
      !shape.nearlyGrid &&
      shape.rowsBy === 'token' &&
      shape.digits % shape.tokens
    ) {
      throw new InputError('this looks like an Intcode program, not an octopus grid');
    }
    if (!puzzle) refuseProgramByLine(located);
    return gridInput(readGrid(text, data, shape), notes);
  }
  if (!puzzle && shape.nearlyGrid) notes.push({ note: 'nearly a grid' });
  return { puzzle: 'intcode', program: readIntegers(text, data, shape), notes };
}

/** Like `readPuzzle`, for a program. It takes any list of integers, but not what can only be a grid. */
export function readProgramOnly(input: string | Uint8Array, line?: number): ProgramInput {
  const file = decode(input);
  const notes: InputNote[] = [];
  const clean = line === undefined && readCleanIntegers(file);
  if (clean) return { puzzle: 'intcode', program: clean, notes };

  const { text, data, shape } = locate(file, notes, line);
  const program = readIntegers(text, data, shape);
  if (shape.puzzle === 'octopus' && program.length > 1 && program[0] >= LEAST_ROW) {
    throw new InputError('this looks like an octopus grid, not an Intcode program');
  }
  return { puzzle: 'intcode', program, notes };
}

/** @internal Checks the puzzle that a caller of the library has named, if any. */
export function checkPuzzle(puzzle: Puzzle | undefined): void {
  if (puzzle !== undefined && puzzle !== 'octopus' && puzzle !== 'intcode')
    throw new RangeError('puzzle must be "octopus" or "intcode"');
}
