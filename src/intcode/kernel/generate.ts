// Writes the fast interpreter: one switch, with a case for each operation in each of its modes. The
// build runs this and embeds the result.
//
// A case changes nothing until every check has passed. So whatever it cannot do exactly, it can hand
// over to the reference step with a bare branch.
import {
  encode,
  IMMEDIATE,
  instructionOf,
  OPERATIONS,
  parameterCount,
  POSITION,
  RELATIVE,
  WORD_RANGE,
  type Computation,
  type Instruction,
  type Mode,
} from '../machine/instructions.js';
import {
  BASE_LIMIT,
  CASES_AT,
  EXIT,
  RESULT,
  STOP_MARK,
  TRAIL_AT,
  TRIAL,
  WRITE_MARK,
  type Exit,
  type Variant,
} from './abi.js';
import {
  addToRegister,
  DROP_INPUT,
  HAS_NO_INPUT,
  HAS_NO_OUTPUT_ROOM,
  hasMark,
  isNotPlain,
  isOutside,
  LOAD_BASE,
  loadRegister,
  NEXT_INPUT,
  placeOf,
  productMayNotBePlain,
  putOutput,
  storeBase,
  storeRegister,
} from './snippets.js';
import {
  block,
  branch,
  branchIf,
  copyBytes,
  encodeModule,
  get,
  i32,
  I32,
  i64,
  I64,
  loop,
  newLabel,
  set,
  switchOn,
  when,
  type Bytes,
  type Code,
} from './wasm.js';

// 32-bit locals. `AT` is the pointer, as the place of its cell in memory.
const AT = 0;
const LAST_AT = 1;
const CELLS_AT = 2;
const FUEL = 3;
const FIRST_FUEL = 4;
const END = 5;
const REASON = 6;
// 64-bit locals.
const BASE = 7;
const DENSE_CELLS = 8;
const ADDRESS = 9;
const A = 10;
const B = 11;
const LOCALS = [...new Array<number>(BASE).fill(I32), I64, I64, I64, I64, I64];

const [NEXT, WRITES_END, HAND_OVER, LEAVE] = Array.from({ length: 4 }, newLabel);
const POINTER = i32.shiftRightUnsigned(i32.subtract(get(AT), get(CELLS_AT)), i32.constant(3));
const NAMED_CELL = placeOf(get(CELLS_AT), get(ADDRESS));
const WORD = i64.load(0, get(AT));

const increase = (local: number, by: number): Bytes =>
  set(local, i32.add(get(local), i32.constant(by)));
const leave = (reason: Exit): Bytes => set(REASON, i32.constant(reason)) + branch(LEAVE);
const handOverIf = (test: Bytes): Bytes => branchIf(test, HAND_OVER);

/** Every instruction, once. Case number n is for the nth. */
function allInstructions(): Instruction[] {
  const withModes = (count: number): Mode[][] =>
    count === 0
      ? [[]]
      : withModes(count - 1).flatMap((modes) =>
          ([POSITION, IMMEDIATE, RELATIVE] as const).map((mode) => [...modes, mode]),
        );
  return OPERATIONS.flatMap((operation) =>
    withModes(parameterCount(operation)).flatMap(
      (modes) => instructionOf(encode(operation, modes)) ?? [],
    ),
  );
}

/** Turns A and B into the result, in A. */
function computation({ mnemonic }: Computation): Code {
  const a = get(A);
  const b = get(B);
  // Markers compare correctly with everything but each other.
  const unlessBothBoxed = when(isNotPlain(a), handOverIf(i64.equal(a, b)));
  switch (mnemonic) {
    case 'add':
      return [set(A, i64.add(a, b)), handOverIf(isNotPlain(a))];
    case 'mul':
      return [handOverIf(productMayNotBePlain(a, b)), set(A, i64.multiply(a, b))];
    case 'lt':
      return [unlessBothBoxed, set(A, i64.fromI32(i64.lessThan(a, b)))];
    case 'eq':
      return [unlessBothBoxed, set(A, i64.fromI32(i64.equal(a, b)))];
  }
}

function caseFor({ operation, modes, size }: Instruction, variant: Variant): Code {
  const parameter = (index: number): Bytes => i64.load(8 * (1 + index), get(AT));
  const locate = (index: number): Code => [
    set(
      ADDRESS,
      modes[index] === RELATIVE ? i64.add(get(BASE), parameter(index)) : parameter(index),
    ),
    handOverIf(i64.atLeastUnsigned(get(ADDRESS), get(DENSE_CELLS))),
  ];
  const read = (index: number, local: number): Code =>
    modes[index] === IMMEDIATE
      ? set(local, parameter(index))
      : [locate(index), set(local, i64.load(0, NAMED_CELL))];
  const write = (value: Bytes): Code => [
    variant === 'marked' ? handOverIf(hasMark(i32.fromI64(get(ADDRESS)), WRITE_MARK)) : '',
    branchIf(i32.equal(i32.fromI64(get(ADDRESS)), get(END)), WRITES_END),
    i64.store(0, NAMED_CELL, value),
  ];
  const count = increase(FUEL, -1);
  const goOn = [count, increase(AT, 8 * size), branch(NEXT)];

  switch (operation.kind) {
    case 'compute':
      return [read(0, A), read(1, B), computation(operation), locate(2), write(get(A)), goOn];
    case 'input':
      return [
        locate(0),
        when(HAS_NO_INPUT, leave(EXIT.needsInput)),
        write(NEXT_INPUT),
        DROP_INPUT,
        goOn,
      ];
    case 'output':
      return [
        read(0, A),
        handOverIf(isNotPlain(get(A))),
        handOverIf(HAS_NO_OUTPUT_ROOM),
        putOutput(get(A)),
        goOn,
      ];
    case 'jump': {
      const isZero = i64.isZero(get(A));
      return [
        read(0, A),
        when(operation.onZero ? i32.not(isZero) : isZero, goOn),
        read(1, B),
        handOverIf(i64.atLeastUnsigned(get(B), get(DENSE_CELLS))),
        count,
        set(AT, placeOf(get(CELLS_AT), get(B))),
        branch(NEXT),
      ];
    }
    case 'move base':
      return [
        read(0, A),
        set(A, i64.add(get(BASE), get(A))),
        handOverIf(isOutside(get(A), BASE_LIMIT)),
        set(BASE, get(A)),
        goOn,
      ];
    case 'halt':
      return [count, leave(EXIT.halted)];
  }
}

function beforeEachStep(variant: Variant): Code {
  // A mark does not stop the first step, or there would be no way past it.
  const stopAtMark = when(
    hasMark(POINTER, STOP_MARK),
    when(i32.notEqual(get(FUEL), get(FIRST_FUEL)), leave(EXIT.atMark)),
  );
  const leaveTrail = i32.store(TRAIL_AT, i32.shiftLeft(get(FUEL), i32.constant(2)), POINTER);
  return [
    branchIf(i32.not(get(FUEL)), LEAVE),
    { plain: '', batch: '', marked: stopAtMark, counting: leaveTrail }[variant],
    handOverIf(i32.atLeastUnsigned(get(AT), get(LAST_AT))),
  ];
}

/** The word that each case is for, from case 1. */
export const caseWords = (): number[] =>
  allInstructions().map(({ operation, modes }) => encode(operation, modes));

/** Gives the next trial fresh cells, its settings and its inputs. */
function startTrial(): Code {
  const trial = loadRegister('nextTrial');
  const bytesOf = (count: Bytes, shift: number): Bytes => i32.shiftLeft(count, i32.constant(shift));
  const next = newLabel();
  const settings = i32.add(trial, i32.constant(TRIAL.headBytes));
  const inputs = loadRegister('nextInput');
  return [
    copyBytes(get(CELLS_AT), loadRegister('programAt'), bytesOf(i32.fromI64(get(DENSE_CELLS)), 3)),
    storeRegister('nextInput', i32.add(settings, bytesOf(i32.load(TRIAL.settings, trial), 4))),
    storeRegister('endOfInputs', i32.add(inputs, bytesOf(i32.load(TRIAL.inputs, trial), 3))),
    set(AT, settings),
    loop(
      next,
      when(
        i32.notEqual(get(AT), inputs),
        i64.store(0, placeOf(get(CELLS_AT), i64.load(0, get(AT))), i64.load(8, get(AT))),
        increase(AT, TRIAL.settingBytes),
        branch(next),
      ),
    ),
    set(AT, get(CELLS_AT)),
    set(BASE, i64.constant(0)),
    set(FUEL, get(FIRST_FUEL)),
    set(END, loadRegister('unwrittenEnd')),
    set(REASON, i32.constant(EXIT.outOfFuel)),
  ];
}

/** Goes on until the trials are used up, or one of them cannot end here. That one is left in the registers. */
function eachTrial(run: Code): Code {
  const next = newLabel();
  const done = newLabel();
  const result = loadRegister('nextResult');
  const isNot = (exit: Bytes): Bytes => i32.notEqual(get(REASON), exit);
  return block(
    done,
    loop(
      next,
      startTrial(),
      run,
      branchIf(i32.and(isNot(i32.constant(EXIT.halted)), isNot(loadRegister('otherEnd'))), done),
      i64.store(RESULT.cell0, result, i64.load(0, get(CELLS_AT))),
      i32.store(RESULT.exit, result, get(REASON)),
      i32.store(RESULT.endOfOutputs, result, loadRegister('nextOutput')),
      addToRegister('nextResult', RESULT.bytes),
      storeRegister('nextTrial', loadRegister('endOfInputs')),
      branchIf(i32.notEqual(loadRegister('nextTrial'), loadRegister('endOfTrials')), next),
    ),
  );
}

export function generateInterpreter(variant: Variant): Uint8Array {
  const cases = allInstructions().map((instruction) => ({
    label: newLabel(),
    code: caseFor(instruction, variant),
  }));
  const steps = loop(
    NEXT,
    beforeEachStep(variant),
    set(A, WORD),
    handOverIf(i64.atLeastUnsigned(get(A), i64.constant(WORD_RANGE))),
    block(WRITES_END, switchOn(i32.load8(CASES_AT, i32.fromI64(get(A))), HAND_OVER, cases)),
    // The write is now sure to happen, so it is noted, and the instruction starts again.
    set(END, i32.constant(-1)),
    branch(NEXT),
  );
  const run = block(LEAVE, block(HAND_OVER, steps), leave(EXIT.handOver));
  return encodeModule(LOCALS, [
    set(CELLS_AT, loadRegister('cellsAt')),
    set(AT, placeOf(get(CELLS_AT), i64.fromI32(loadRegister('pointer')))),
    set(DENSE_CELLS, i64.fromI32(loadRegister('denseCells'))),
    set(LAST_AT, loadRegister('lastAt')),
    set(FUEL, loadRegister('fuel')),
    set(FIRST_FUEL, get(FUEL)),
    set(END, loadRegister('unwrittenEnd')),
    set(BASE, LOAD_BASE),
    variant === 'batch' ? eachTrial(run) : run,
    storeRegister('unwrittenEnd', get(END)),
    storeRegister('pointer', POINTER),
    storeRegister('fuel', get(FUEL)),
    storeBase(get(BASE)),
    get(REASON),
  ]);
}
