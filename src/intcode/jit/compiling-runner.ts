// Runs the machines of one program on its compiled code, with the interpreter for the gaps.
import { EXIT, MARKED_CELLS, REGISTER, type Exit } from '../kernel/abi.js';
import type { Run } from '../kernel/arena.js';
import { call, MOST_STEPS_IN_CALL } from '../kernel/call.js';
import type { Runner } from '../kernel/fast-engine.js';
import type { ArenaSlot } from '../kernel/slots.js';
import type { Origin } from '../machine/memory.js';
import type { Plan } from '../machine/plan.js';
import type { MachineState } from '../machine/state.js';
import type { CompiledCode } from './compiled-code.js';
import { HotProgram } from './hot-program.js';

/** In interpreted steps: going into compiled code and out again, and checking one cell. */
const SWITCH_COST = 12;
const CHECK_COST = 4;
const FIRST_RETRY = 16;

const POINTER = REGISTER.pointer / 4;
const FUEL = REGISTER.fuel / 4;

/** What is known of whether the code suits the machine in one slot. */
interface Check {
  /** The code whose assumptions held when the memory had had this many writes. */
  code: CompiledCode | undefined;
  writes: number;
  /** A machine that the code does not suit may come to, so it is checked again, ever more rarely. */
  notBefore: number;
  retry: number;
}

function checkOf(slot: ArenaSlot): Check {
  slot.notes ??= { code: undefined, writes: 0, notBefore: 0, retry: FIRST_RETRY };
  return slot.notes as Check;
}

const runners = new WeakMap<Origin, CompilingRunner>();

export class CompilingRunner implements Runner {
  static of(origin: Origin): CompilingRunner {
    let runner = runners.get(origin);
    if (!runner) {
      runner = new CompilingRunner(new HotProgram());
      runners.set(origin, runner);
    }
    return runner;
  }

  constructor(readonly program: HotProgram) {}

  run(state: MachineState, slot: ArenaSlot, steps: number): Exit {
    const { program } = this;
    const before = state.steps;
    if (program.code) {
      const code = program.activeCode;
      const check = checkOf(slot);
      // Compiled code keeps its own size in reserve, so it is no use for the last few steps.
      if (code && steps > code.size && this.#suits(state, code, check))
        return this.#runMixed(state, slot, code, steps);
      check.code = undefined;
      if (check.notBefore > before) steps = Math.min(steps, check.notBefore - before);
    }
    if (program.toSample > 0) return EXIT.handOver;
    const exit = call(state, slot, slot.arena.interpret, steps);
    program.countInterpreted(state.steps - before);
    return exit;
  }

  afterHandOver({ memory }: MachineState, slot: ArenaSlot, plan: Plan): void {
    const { program } = this;
    const { write } = plan;
    if (program.toSample > 0) program.sample(plan, memory);
    const check = program.code && checkOf(slot);
    if (!write || !check?.code) return;
    const { assumptions } = check.code;
    const isBroken = assumptions.isBrokenBy(write.address, write.value);
    // Even a write that changes nothing is handed over each time, until the cell is no longer baked.
    if (isBroken || assumptions.baked.has(write.address))
      program.profile.noteBreak(write.address, write.value);
    if (!isBroken && check.writes === memory.writes - 1) check.writes++;
  }

  #suits({ memory, steps }: MachineState, code: CompiledCode, check: Check): boolean {
    if (check.code === code && check.writes === memory.writes) return true;
    if (steps < check.notBefore) return false;
    this.program.countMixed(0, 0, CHECK_COST * (code.marks.writes.length + 4 * memory.boxes));
    if (code.suits(memory, this.program.profile)) {
      check.code = code;
      check.writes = memory.writes;
      return true;
    }
    check.notBefore = steps + check.retry;
    check.retry = Math.min(4 * check.retry, MOST_STEPS_IN_CALL);
    return false;
  }

  #runMixed(state: MachineState, slot: ArenaSlot, code: CompiledCode, steps: number): Exit {
    const { program } = this;
    const { arena } = slot;
    const { words } = arena;
    const runCompiled = arena.instanceOf(code.module);
    let interpret: Run | undefined;
    let overhead = arena.setMarks(code.marks) ? 4 * code.marks.writes.length : 0;
    let interpreted = 0;

    const alternate = (): Exit => {
      for (;;) {
        // The entries cover only the low addresses.
        if (words[POINTER] < MARKED_CELLS) runCompiled();
        const fuel = words[FUEL];
        if (fuel < code.size) return EXIT.outOfFuel;
        // Compiled code can leave from a jump to a cell that is not dense.
        if (words[POINTER] >= state.memory.dense.length) return EXIT.handOver;
        if (program.toSample > 0) return EXIT.handOver;
        interpret ??= arena.interpreter('marked');
        const exit = interpret();
        interpreted += fuel - words[FUEL];
        overhead += SWITCH_COST;
        if (exit !== EXIT.atMark) return exit;
      }
    };
    const before = state.steps;
    const exit = call(state, slot, alternate, steps);
    program.countMixed(state.steps - before - interpreted, interpreted, overhead);
    return exit;
  }
}
