// A program as JavaScript that runs, by a row of phases: scan, stack, signatures, fold, structure, write.
import { grouped } from '../../base/printable.js';
import type { Value } from '../../base/value.js';
import type { Work } from '../../base/work.js';
import { InputError } from '../../input/errors.js';
import { analyse, type Hints } from '../analysis/analyse.js';
import { MachineState } from '../machine/state.js';
import { stepsOf, type Routine } from './blocks.js';
import { gatherEvidence } from './evidence.js';
import { within } from './expressions.js';
import { fold } from './fold.js';
import { chooseGlobals } from './globals.js';
import type { StackStyle } from './lift.js';
import { Liveness } from './liveness.js';
import type { Nested } from './nested.js';
import { scan, type Scanned, type Subject } from './scan.js';
import { giveSignatures } from './signatures.js';
import { findStack, giveMainItsSlots, NO_STACK } from './stack.js';
import { structure } from './structure.js';
import { joinConditions, returnEarly, tidy } from './tidy.js';
import { writeModule, type Finished } from './write-module.js';
import type { Line } from './write-statements.js';

export type { Line };

export interface Decompiled {
  readonly lines: readonly Line[];
  /** What the code cannot express, and where it throws instead. */
  readonly notes: readonly string[];
  /** The main program comes first, at address 0. */
  readonly functions: readonly { readonly address: number; readonly structured: boolean }[];
}

export interface DecompileOptions extends Hints {
  readonly bigint?: boolean | undefined;
  /** Cells that are set before the first step. They are built into the code. */
  readonly edits?: readonly { readonly address: number; readonly value: Value }[];
}

const MOST_CELLS = 2 ** 20;
const MOST_NOTES = 10;

type Prepared = Pick<Finished, 'scanned' | 'stack' | 'globals' | 'signatures'> & {
  readonly liveness: Liveness;
};

/** Undefined if the program does not fit this style. */
function* prepare(subject: Subject, style: StackStyle): Work<Prepared | undefined> {
  const scanned = yield* scan(subject, style);
  const stack = scanned && style === 'variables' ? findStack(scanned, subject.evidence) : NO_STACK;
  if (!scanned || !stack) return undefined;
  giveMainItsSlots(scanned.routines[0], stack);
  for (const routine of scanned.routines) tidy(routine);
  const globals = chooseGlobals(scanned, subject);
  const liveness = new Liveness(globals.plain);
  const signatures = giveSignatures(scanned, liveness);
  return signatures && { scanned, stack, globals, signatures, liveness };
}

function notesOn({ routines, style }: Scanned, { evidence }: Subject, isBigint: boolean): string[] {
  const failures = new Set<string>();
  for (const routine of routines) {
    for (const step of stepsOf(routine)) {
      const isAboutCall = step.values.flatMap(within).some(({ kind }) => kind === 'call');
      if (step.kind === 'fail' || (step.kind === 'check' && !isAboutCall))
        failures.add(`${step.why}, so the code throws there`);
    }
  }
  const hasCalls = style === 'flat' || (style === 'memory' && routines.length > 1);
  return [
    ...[...failures].slice(0, MOST_NOTES),
    failures.size > MOST_NOTES && `it throws in ${failures.size - MOST_NOTES} more places`,
    hasCalls && 'the program uses its stack in a way of its own, so that stays in memory',
    evidence.hasLargeValue &&
      !isBigint &&
      'the program has values past 2^53, at which the code throws; with --bigint it does not',
  ].filter((note) => note !== false);
}

function withEdits(program: readonly Value[], edits: DecompileOptions['edits'] = []): Value[] {
  const length = edits.reduce((most, { address }) => Math.max(most, address + 1), program.length);
  if (length > MOST_CELLS)
    throw new InputError(`only programs of up to ${grouped(MOST_CELLS)} cells can be decompiled`);
  const cells = Array.from({ length }, (_, address) => program[address] ?? 0);
  for (const { address, value } of edits) cells[address] = value;
  return cells;
}

export function* decompileProgram(
  program: readonly Value[],
  options: DecompileOptions = {},
): Work<Decompiled> {
  const cells = withEdits(program, options.edits);
  const { bigint = false, machine = MachineState.start(cells) } = options;
  const analysis = analyse(cells, { ...options, machine: machine.clone() });
  const subject = { cells, analysis, evidence: gatherEvidence(cells, analysis, machine) };
  const prepared =
    (yield* prepare(subject, 'variables')) ??
    (subject.evidence.hasStrayReturn ? undefined : yield* prepare(subject, 'memory')) ??
    ((yield* prepare(subject, 'flat')) as Prepared);

  const { scanned, liveness } = prepared;
  const [main] = scanned.routines;
  const bodies = new Map<Routine, Nested[]>();
  const functions = [];
  for (const routine of scanned.routines) {
    const neededOnReturn = liveness.neededOnReturn.get(routine.entry) ?? 0n;
    // Folding empties blocks, and joining those lets more be folded.
    for (const simplify of [tidy, returnEarly, tidy]) {
      fold(routine, liveness, neededOnReturn);
      simplify(routine);
    }
    joinConditions(routine);
    const { code, isStructured } = structure(routine);
    bodies.set(routine, code);
    functions.push({ address: routine.entry ?? 0, structured: isStructured });
    yield { task: 'decompiling', done: bodies.size, total: scanned.routines.length };
  }
  const startingSlots = liveness.slotsIn(liveness.solve(main, 0n).onEntry);
  const notes = notesOn(scanned, subject, bigint);
  const lines = writeModule(subject, { ...prepared, startingSlots, bodies, notes }, bigint);
  return { lines, notes, functions };
}

export const textOf = ({ lines }: Decompiled): string =>
  lines.map(({ text }) => `${text}\n`).join('');
