// Runs whole batches of trials in one call into WebAssembly, so that a short run needs no machine of its own.
//
// A batch ends early at a trial that is long, or that needs the reference step. That trial is made into a
// machine as it stands, so no step is taken twice.
import type { Value } from '../../base/value.js';
import { loadCell, loadCells, needsBox, storeCell } from '../machine/cell.js';
import { isStop, planStep } from '../machine/plan.js';
import type { MachineState } from '../machine/state.js';
import { HALTED, WAITING } from '../machine/stop.js';
import { machineFor } from '../machine/trial.js';
import type { Trial, TrialLimits, TrialResult, TrialRunner, TrialsDone } from '../machine/trial.js';
import { EXIT, MOST_OUTPUTS, OUTPUTS_AT, REGISTER, RESULT, SLOTS_AT, TRIAL } from './abi.js';
import { Arena } from './arena.js';

/** Past this, a machine costs little beside the steps, and can have compiled code. */
const MOST_STEPS = 2 ** 13;
const MOST_TRIALS = 512;
const MOST_CELLS = 2 ** 16;
/** Every trial pays for copying all cells, so those after the program are limited. */
const MOST_SPARE_CELLS = 2 ** 12;
const TRIAL_BYTES = 2 ** 18;

// A batch leaves nothing in its arena, so one serves all.
const RESULTS_AT = SLOTS_AT;
const TRIALS_AT = RESULTS_AT + MOST_TRIALS * RESULT.bytes;
const PROGRAM_AT = TRIALS_AT + TRIAL_BYTES;
const ARENA_BYTES = PROGRAM_AT - SLOTS_AT + 2 * 8 * MOST_CELLS;
let batchArena: Arena | undefined;

export class BatchRunner implements TrialRunner {
  appetite = 16;
  /** It has room for the cells that earlier trials have used. */
  readonly #fresh: MachineState;

  /** Undefined if the program is too large to gain, or the system refuses the memory. */
  static create(fresh: MachineState, limits: TrialLimits): BatchRunner | undefined {
    // Growing at most doubles the cells that are asked for.
    if (2 * (fresh.memory.dense.length + MOST_SPARE_CELLS) > MOST_CELLS) return undefined;
    batchArena ??= Arena.create(ARENA_BYTES);
    return batchArena && new BatchRunner(batchArena, fresh, limits);
  }

  private constructor(
    private readonly arena: Arena,
    fresh: MachineState,
    private readonly limits: TrialLimits,
  ) {
    this.#fresh = fresh.clone();
  }

  run(trials: readonly Trial[]): TrialsDone {
    const offered = this.#writeTrials(trials);
    if (offered === 0) {
      this.appetite = 1;
      return { results: [], unfinished: machineFor(this.#fresh, trials[0]) };
    }
    this.#writeProgram();
    this.arena.interpreter('batch')();
    const results = this.#readResults();
    this.appetite = Math.min(MOST_TRIALS, 2 * results.length + 1);
    if (results.length === offered) return { results, unfinished: undefined };
    const unfinished = this.#takeOver(trials[results.length], results.length);
    this.#prepareForNextTime(unfinished);
    return { results, unfinished };
  }

  get #cellsAt(): number {
    return PROGRAM_AT + 8 * this.#fresh.memory.dense.length;
  }

  get #fuel(): number {
    return Math.min(MOST_STEPS, this.limits.maxSteps);
  }

  /** Writes trials until one does not fit, and gives their count. */
  #writeTrials(trials: readonly Trial[]): number {
    const { words } = this.arena;
    const { programCells } = this.#fresh.memory;
    let at = TRIALS_AT;
    let count = 0;
    for (; count < trials.length && count < this.appetite; count++) {
      const { settings, inputs } = trials[count];
      const end = at + TRIAL.headBytes + TRIAL.settingBytes * settings.length + 8 * inputs.length;
      if (end > PROGRAM_AT) break;
      words[(at + TRIAL.settings) >> 2] = settings.length;
      words[(at + TRIAL.inputs) >> 2] = inputs.length;
      let cell = (at + TRIAL.headBytes) >> 3;
      let fits = true;
      for (const { address, value } of settings) {
        if (address >= programCells || needsBox(value)) fits = false;
        storeCell(words, cell++, address);
        storeCell(words, cell++, value);
      }
      for (const value of inputs) {
        if (needsBox(value)) fits = false;
        storeCell(words, cell++, value);
      }
      if (!fits) break;
      at = end;
    }
    words[REGISTER.nextTrial >> 2] = TRIALS_AT;
    words[REGISTER.endOfTrials >> 2] = at;
    return count;
  }

  #writeProgram(): void {
    const { words } = this.arena;
    const { dense, programCells } = this.#fresh.memory;
    words.set(dense.words, PROGRAM_AT >> 2);
    words[REGISTER.programAt >> 2] = PROGRAM_AT;
    words[REGISTER.cellsAt >> 2] = this.#cellsAt;
    words[REGISTER.denseCells >> 2] = dense.length;
    words[REGISTER.lastAt >> 2] = this.#cellsAt + 8 * (dense.length - 3);
    words[REGISTER.unwrittenEnd >> 2] = programCells;
    words[REGISTER.fuel >> 2] = this.#fuel;
    words[REGISTER.nextResult >> 2] = RESULTS_AT;
    words[REGISTER.nextOutput >> 2] = OUTPUTS_AT;
    words[REGISTER.endOfOutputs >> 2] =
      OUTPUTS_AT + (this.limits.refusesOutputs ? 0 : 8 * MOST_OUTPUTS);
  }

  #readResults(): TrialResult[] {
    const { words } = this.arena;
    const results: TrialResult[] = [];
    let outputsAt = OUTPUTS_AT;
    for (let at = RESULTS_AT; at < words[REGISTER.nextResult >> 2]; at += RESULT.bytes) {
      const end = words[(at + RESULT.endOfOutputs) >> 2];
      results.push({
        stop: words[(at + RESULT.exit) >> 2] === EXIT.halted ? HALTED : WAITING,
        outputs: this.#outputsBetween(outputsAt, end),
        // WebAssembly makes no large value, so one in cell 0 is the program's own.
        cell0: loadCell(words, (at + RESULT.cell0) >> 3) ?? this.#fresh.memory.read(0),
      });
      outputsAt = end;
    }
    return results;
  }

  #outputsBetween(start: number, end: number): Value[] {
    return loadCells(this.arena.words, start >> 3, end >> 3);
  }

  /** The machine that the registers hold. `finished` trials came before it. */
  #takeOver({ inputs }: Trial, finished: number): MachineState {
    const { words } = this.arena;
    const machine = this.#fresh.clone();
    const { memory } = machine;
    const cells = this.#cellsAt >> 2;
    memory.dense.writable().set(words.subarray(cells, cells + 2 * memory.dense.length));
    memory.endWritten = words[REGISTER.unwrittenEnd >> 2] < 0;
    machine.pointer = words[REGISTER.pointer >> 2];
    machine.base = loadCell(words, REGISTER.base >> 3) as Value;
    machine.steps = this.#fuel - words[REGISTER.fuel >> 2];
    machine.fastSteps = machine.steps;

    const inputsLeft = (words[REGISTER.endOfInputs >> 2] - words[REGISTER.nextInput >> 2]) >> 3;
    machine.inputs = inputs.slice(inputs.length - inputsLeft);
    const lastResult = RESULTS_AT + (finished - 1) * RESULT.bytes;
    const outputsAt = finished > 0 ? words[(lastResult + RESULT.endOfOutputs) >> 2] : OUTPUTS_AT;
    machine.addOutputs(this.#outputsBetween(outputsAt, words[REGISTER.nextOutput >> 2]));
    machine.outputRoom -= machine.outputs.length;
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
