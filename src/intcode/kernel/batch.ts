// Runs whole batches of trials in one call into WebAssembly, so that a short run needs no machine of its own.
//
// A batch ends early at a trial that is long, or that needs the reference step. That trial is made into a
// machine as it stands, so no step is taken twice.
import type { Value } from '../../base/value.js';
import { loadCell, loadCells, needsBox, storeCell } from '../machine/cell.js';
import { isStop, planStep } from '../machine/plan.js';
import type { MachineState } from '../machine/state.js';
import { HALTED, WAITING } from '../machine/stop.js';
import { machineFor, notBegun } from '../machine/trial.js';
import type { Trial, TrialLimits, TrialQueue, TrialsDone } from '../machine/trial.js';
import {
  EXIT,
  MOST_OUTPUTS,
  MOST_TRIALS,
  OUTPUTS_AT,
  REGISTER,
  RESULT,
  SLOTS_AT,
  TRIAL,
} from './abi.js';
import { Arena } from './arena.js';

/** Past this, a machine costs little beside the steps, and can have compiled code. */
const MOST_STEPS = 2 ** 13;
/** Batches start small, so that a search that ends early runs few trials in vain. */
const FIRST_TRIALS = 32;
const MOST_CELLS = 2 ** 16;
/** Every trial pays for copying all cells, so those after the program are limited. */
const MOST_SPARE_CELLS = 2 ** 12;
const MOST_TRIAL_CELLS = 2 ** 13;

// A batch leaves nothing in its arena, so one serves all.
const RESULTS_AT = SLOTS_AT;
const TRIALS_AT = RESULTS_AT + 2 * MOST_TRIALS * RESULT.bytes;
const PROGRAM_AT = TRIALS_AT + 8 * MOST_TRIAL_CELLS;
const ARENA_BYTES = PROGRAM_AT - SLOTS_AT + 2 * 8 * MOST_CELLS;
let batchArena: Arena | undefined;

export class BatchQueue implements TrialQueue {
  isFull = false;
  /** It has room for the cells that earlier trials have used. */
  readonly #fresh: MachineState;
  /** The trials as WebAssembly reads them. Those from cell `#first` up to `#end` are still to run. */
  readonly #trials = new Int32Array(2 * MOST_TRIAL_CELLS);
  #first = 0;
  #end = 0;
  #count = 0;
  #mostTrials = FIRST_TRIALS;
  /** A last trial that WebAssembly cannot take. */
  #misfit: Trial | undefined;

  /** Undefined if the program is too large to gain, or the system refuses the memory. */
  static create(fresh: MachineState, limits: TrialLimits): BatchQueue | undefined {
    // Growing at most doubles the cells that are asked for.
    const isTooLarge = 2 * (fresh.memory.dense.length + MOST_SPARE_CELLS) > MOST_CELLS;
    if (isTooLarge || needsBox(fresh.memory.read(0))) return undefined;
    batchArena ??= Arena.create(ARENA_BYTES);
    return batchArena && new BatchQueue(batchArena, fresh, limits);
  }

  private constructor(
    private readonly arena: Arena,
    fresh: MachineState,
    private readonly limits: TrialLimits,
  ) {
    this.#fresh = fresh.clone();
  }

  get isEmpty(): boolean {
    return this.#first === this.#end && !this.#misfit;
  }

  add(trial: Trial): void {
    const { settings, inputs } = trial;
    const words = this.#trials;
    const { programCells } = this.#fresh.memory;
    let cell = this.#end;
    let fits = cell + 1 + settings.length + inputs.length <= MOST_TRIAL_CELLS;
    if (fits) {
      words[2 * cell + TRIAL.settings / 4] = settings.length / 2;
      words[2 * cell++ + TRIAL.inputs / 4] = inputs.length;
    }
    for (let at = 0; fits && at < settings.length; at++) {
      const value = settings[at];
      fits = at % 2 === 0 ? value < programCells : typeof value === 'number';
      storeCell(words, cell++, value);
    }
    for (let at = 0; fits && at < inputs.length; at++) {
      fits = typeof inputs[at] === 'number';
      storeCell(words, cell++, inputs[at]);
    }
    if (fits) this.#end = cell;
    else this.#misfit = trial;
    this.isFull = !fits || ++this.#count === this.#mostTrials;
  }

  addSeries(trial: Trial, count: number): number {
    const start = this.#end;
    this.add(trial);
    const size = this.#end - start;
    if (this.isFull) return 1;
    const room = Math.floor((MOST_TRIAL_CELLS - this.#end) / size);
    const more = Math.min(count - 1, this.#mostTrials - this.#count, room);
    const words = this.#trials;
    const end = this.#end + more * size;
    for (let made = size; start + made < end; made *= 2)
      words.copyWithin(2 * (start + made), 2 * start, 2 * Math.min(start + made, end - made));
    const counter = 2 * (start + trial.settings.length);
    for (let index = 1; index <= more; index++) words[counter + 2 * size * index] += index;
    this.#end = end;
    this.#count += more;
    this.isFull = this.#count === this.#mostTrials;
    return 1 + more;
  }

  run(): TrialsDone {
    const done = this.#first < this.#end ? this.#runBatch() : this.#takeMisfit();
    if (this.isEmpty) {
      this.isFull = false;
      this.#first = 0;
      this.#end = 0;
      this.#count = 0;
      this.#mostTrials = Math.min(MOST_TRIALS, 2 * this.#mostTrials);
    }
    return done;
  }

  get #cellsAt(): number {
    return PROGRAM_AT + 8 * this.#fresh.memory.dense.length;
  }

  get #fuel(): number {
    return Math.min(MOST_STEPS, this.limits.maxSteps);
  }

  #takeMisfit(): TrialsDone {
    const trial = this.#misfit as Trial;
    this.#misfit = undefined;
    return notBegun(machineFor(this.#fresh, trial));
  }

  #runBatch(): TrialsDone {
    const { words } = this.arena;
    this.#load();
    this.arena.interpreter('batch')();
    const count = (words[REGISTER.nextResult >> 2] - RESULTS_AT) / RESULT.bytes;
    const fieldOf = (index: number, field: number): number =>
      words[(RESULTS_AT + RESULT.bytes * index + field) >> 2];
    const endOfOutputs = (index: number): number =>
      (index < 0 ? OUTPUTS_AT : fieldOf(index, RESULT.endOfOutputs)) >> 3;
    const hasEnded = words[REGISTER.nextTrial >> 2] === words[REGISTER.endOfTrials >> 2];
    this.#first += (words[REGISTER.endOfInputs >> 2] - TRIALS_AT) >> 3;
    return {
      cell0s: loadCells(words, RESULTS_AT >> 3, (RESULTS_AT >> 3) + count),
      stopOf: (index) => (fieldOf(index, RESULT.exit) === EXIT.halted ? HALTED : WAITING),
      outputsOf: (index) => loadCells(words, endOfOutputs(index - 1), endOfOutputs(index)),
      unfinished: hasEnded ? undefined : this.#takeOver(endOfOutputs(count - 1)),
    };
  }

  #load(): void {
    const { words } = this.arena;
    const { dense, programCells } = this.#fresh.memory;
    const { onlyHalts } = this.limits;
    words.set(this.#trials.subarray(2 * this.#first, 2 * this.#end), TRIALS_AT >> 2);
    words[REGISTER.nextTrial >> 2] = TRIALS_AT;
    words[REGISTER.endOfTrials >> 2] = TRIALS_AT + 8 * (this.#end - this.#first);
    words.set(dense.words, PROGRAM_AT >> 2);
    words[REGISTER.programAt >> 2] = PROGRAM_AT;
    words[REGISTER.cellsAt >> 2] = this.#cellsAt;
    words[REGISTER.denseCells >> 2] = dense.length;
    words[REGISTER.lastAt >> 2] = this.#cellsAt + 8 * (dense.length - 3);
    words[REGISTER.unwrittenEnd >> 2] = programCells;
    words[REGISTER.fuel >> 2] = this.#fuel;
    words[REGISTER.otherEnd >> 2] = onlyHalts ? EXIT.halted : EXIT.needsInput;
    words[REGISTER.nextResult >> 2] = RESULTS_AT;
    words[REGISTER.nextOutput >> 2] = OUTPUTS_AT;
    words[REGISTER.endOfOutputs >> 2] = OUTPUTS_AT + (onlyHalts ? 0 : 8 * MOST_OUTPUTS);
  }

  /** The machine that the registers hold. Its outputs begin at cell `firstOutput`. */
  #takeOver(firstOutput: number): MachineState {
    const { words } = this.arena;
    const cellAt = (register: number): number => words[register >> 2] >> 3;
    const machine = this.#fresh.clone();
    const { memory } = machine;
    const cells = this.#cellsAt >> 2;
    memory.dense.writable().set(words.subarray(cells, cells + 2 * memory.dense.length));
    memory.endWritten = words[REGISTER.unwrittenEnd >> 2] < 0;
    machine.pointer = words[REGISTER.pointer >> 2];
    machine.base = loadCell(words, REGISTER.base >> 3) as Value;
    machine.steps = this.#fuel - words[REGISTER.fuel >> 2];
    machine.fastSteps = machine.steps;
    machine.inputs = loadCells(words, cellAt(REGISTER.nextInput), cellAt(REGISTER.endOfInputs));
    machine.addOutputs(loadCells(words, firstOutput, cellAt(REGISTER.nextOutput)));
    machine.outputRoom -= machine.outputs.length;
    this.#prepareForNextTime(machine);
    return machine;
  }

  /** Removes the cause of a hand-over, where that is cheap. */
  #prepareForNextTime(unfinished: MachineState): void {
    const plan = planStep(unfinished);
    if (isStop(plan)) return;
    const { memory } = this.#fresh;
    this.arena.learnWord(plan);
    for (const { address } of plan.write ? [...plan.reads, plan.write] : plan.reads)
      if (address < memory.programCells + MOST_SPARE_CELLS) memory.noteFarRead(address);
  }
}
