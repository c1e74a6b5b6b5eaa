// Decides when to interpret, when to profile and when to compile.
import type { Engine } from '../machine/engine.js';
import { ReferenceEngine } from '../machine/reference.js';
import type { MachineState } from '../machine/state.js';
import type { StopReason } from '../machine/stop.js';
import { Assumptions } from './assumptions.js';
import { compile } from './compile.js';
import { CompiledCode } from './compiled-code.js';
import { Profile } from './profile.js';

export interface Tuning {
  /** Steps to take before profiling starts. Most runs end sooner. */
  readonly warmUp: number;
  /** Profiled steps before the first compile. It grows with each, so recompiling cannot dominate. */
  readonly patience: number;
}

const DEFAULT_TUNING: Tuning = { warmUp: 100_000, patience: 20_000 };
const PATIENCE_GROWTH = 1.5;
/** A compile takes longer for a larger profile, so the next one has to be earned. */
const STEPS_FOR_EACH_SITE = 10;
/** V8 swaps in its optimised code only between calls, so one call must not run for long. */
const STEPS_IN_CALL = 2 ** 20;
/** With fewer compiled steps than this for each interpreted one, plain interpreting is faster. */
const BREAK_EVEN = 2;
const REST_FACTOR = 16;

/** Runs hot code as WebAssembly, and the rest by the reference step. */
export class CompilingEngine implements Engine {
  /** How often code was compiled, and how many steps it took. */
  compiles = 0;
  compiledSteps = 0;
  #plainUntil: number;
  #patience: number;
  #profile: Profile | undefined;
  #code: CompiledCode | undefined;
  /** Steps of each kind since the last review. */
  #profiledLately = 0;
  #compiledLately = 0;

  readonly #reference: Engine;

  constructor(
    readonly state: MachineState,
    tuning = DEFAULT_TUNING,
  ) {
    this.#reference = new ReferenceEngine(state);
    this.#plainUntil = state.steps + tuning.warmUp;
    this.#patience = tuning.patience;
  }

  advance(steps: number, effort: number): StopReason | undefined {
    const { state } = this;
    const lastStep = state.steps + steps;
    const mostEffort = state.effort + effort;
    while (state.steps < lastStep && state.effort < mostEffort) {
      let stop: StopReason | undefined;
      if (state.steps < this.#plainUntil) {
        const until = Math.min(lastStep, this.#plainUntil);
        stop = this.#reference.advance(until - state.steps, mostEffort - state.effort);
      } else {
        const allowed = Math.min(lastStep - state.steps, STEPS_IN_CALL);
        const taken = state.halted ? 0 : (this.#code?.run(state, allowed) ?? 0);
        this.compiledSteps += taken;
        this.#compiledLately += taken;
        // Compiled code stops before whatever it cannot do, so the next step is the reference's.
        if (state.steps < lastStep) stop = this.#profileStep();
      }
      if (stop) return stop;
    }
    return undefined;
  }

  #profileStep(): StopReason | undefined {
    const profile = (this.#profile ??= this.#startProfile());
    const stop = profile.step(this.state);
    if (!stop && ++this.#profiledLately >= this.#patience) this.#review(profile);
    return stop;
  }

  #startProfile(): Profile {
    const profile = new Profile();
    for (const address of this.state.memory.boxedAddresses()) profile.noteBox(address);
    this.state.memory.onWrite = (address, value) => {
      profile.noteWrite(address, value);
      if (this.#code?.assumptions?.isBrokenBy(address, value)) {
        this.#code.unload();
        profile.hasNews = true;
      }
    };
    return profile;
  }

  #review(profile: Profile): void {
    if (profile.hasNews) {
      this.#compile(profile);
      this.#patience = Math.max(
        this.#patience * PATIENCE_GROWTH,
        STEPS_FOR_EACH_SITE * profile.sites.size,
      );
    } else if (this.#compiledLately < BREAK_EVEN * this.#profiledLately) {
      this.#plainUntil = this.state.steps + REST_FACTOR * this.#profiledLately;
    }
    this.#profiledLately = this.#compiledLately = 0;
  }

  #compile(profile: Profile): void {
    const assumptions = new Assumptions(this.state.memory, profile);
    const compiled = compile(profile, assumptions, this.state.memory.denseCells);
    profile.hasNews = false;
    profile.fence = assumptions.fence;
    this.#code ??= CompiledCode.for(this.state.memory);
    if (this.#code?.load(compiled, assumptions)) {
      this.compiles++;
      return;
    }
    this.#plainUntil = Infinity;
    this.state.memory.onWrite = undefined;
  }
}
