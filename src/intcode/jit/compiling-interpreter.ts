// Decides when to interpret, when to profile and when to compile.
import type { Value } from '../../input/value.js';
import { Interpreter } from '../interpreter.js';
import type { Stop } from '../stop.js';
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
/** A compiled step costs this share of an interpreted one, or less. */
const COMPILED_EFFORT = 1 / 32;
/** With fewer compiled steps than this for each interpreted one, plain interpreting is faster. */
const BREAK_EVEN = 2;
const REST_FACTOR = 16;

/** An interpreter that runs its hot code as WebAssembly. Nothing observable differs. */
export class CompilingInterpreter extends Interpreter {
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

  constructor(source: readonly Value[] | Interpreter, tuning = DEFAULT_TUNING) {
    super(source);
    this.#plainUntil = this.steps + tuning.warmUp;
    this.#patience = tuning.patience;
  }

  override get effort(): number {
    return super.effort - this.compiledSteps * (1 - COMPILED_EFFORT);
  }

  override advance(steps: number, effort = steps): Stop | undefined {
    const lastStep = this.steps + steps;
    const mostEffort = this.effort + effort;
    while (this.steps < lastStep && this.effort < mostEffort) {
      let stop: Stop | undefined;
      if (this.steps < this.#plainUntil) {
        const until = Math.min(lastStep, this.#plainUntil);
        stop = super.advance(until - this.steps, mostEffort - this.effort);
      } else {
        const allowed = Math.min(lastStep - this.steps, STEPS_IN_CALL);
        const taken = this.halted ? 0 : (this.#code?.run(this, allowed) ?? 0);
        this.compiledSteps += taken;
        this.#compiledLately += taken;
        // Compiled code stops before whatever it cannot do, so the next step is the interpreter's.
        if (this.steps < lastStep) stop = this.#profileStep();
      }
      if (stop) return stop;
    }
    return undefined;
  }

  #profileStep(): Stop | undefined {
    const profile = (this.#profile ??= this.#startProfile());
    const stop = profile.step(this);
    if (!stop && ++this.#profiledLately >= this.#patience) this.#review(profile);
    return stop;
  }

  #startProfile(): Profile {
    const profile = new Profile();
    for (const address of this.memory.boxedAddresses()) profile.noteBox(address);
    this.memory.onWrite = (address, value) => {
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
      this.#plainUntil = this.steps + REST_FACTOR * this.#profiledLately;
    }
    this.#profiledLately = this.#compiledLately = 0;
  }

  #compile(profile: Profile): void {
    const assumptions = new Assumptions(this.memory, profile);
    const compiled = compile(profile, assumptions, this.memory.denseCells);
    profile.hasNews = false;
    profile.fence = assumptions.fence;
    try {
      this.#code ??= new CompiledCode(this.memory);
      if (this.#code.isUsable) {
        this.#code.load(compiled, assumptions);
        this.compiles++;
        return;
      }
    } catch {
      // WebAssembly is missing or forbidden here, or has no room. The interpreter is as exact.
    }
    this.#plainUntil = Infinity;
    this.memory.onWrite = undefined;
  }
}
