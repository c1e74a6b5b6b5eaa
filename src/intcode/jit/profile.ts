// What the interpreter has seen the program do. Compiled code bets that it will go on like that,
// and checks each bet.
import type { Value } from '../../base/value.js';
import { needsBox } from '../machine/cell.js';
import { IMMEDIATE, POSITION } from '../machine/instructions.js';
import { isStop, planStep, type Plan } from '../machine/plan.js';
import { applyPlan } from '../machine/reference.js';
import type { MachineState } from '../machine/state.js';
import type { StopReason } from '../machine/stop.js';
import { CODE_CELLS } from './abi.js';

/** Several times what can be compiled. It bounds the profile's memory, and the time to read it. */
const MOST_SITES = 20_000;
const MOST_WORDS = 4;
const MOST_TARGETS = 256;

/** An address at which an instruction ran. */
export class Site {
  runs = 0;
  /** The instruction words seen here: one, unless the program rewrites it. */
  readonly words: number[] = [];
  /** For a jump, how often it went on to the next instruction, and how often to each target. */
  fallThroughs = 0;
  readonly targets = new Map<number, number>();
  /** For each parameter, the lowest address that it has named. */
  readonly lowest = [Infinity, Infinity, Infinity];
}

export class Profile {
  readonly sites = new Map<number, Site>();
  /** Cells that the program writes, which therefore cannot be baked in. */
  readonly written = new Uint8Array(CODE_CELLS);
  readonly boxed = new Set<number>();
  highestBox = -1;
  /** Whether compiling again would give different code. */
  hasNews = false;
  /** The current code's fence: an access below it is news, unless the site was known to do that. */
  fence = 0;

  noteWrite(address: number, value: Value): void {
    if (address < CODE_CELLS) this.written[address] = 1;
    if (needsBox(value)) this.noteBox(address);
  }

  noteBox(address: number): void {
    if (address < CODE_CELLS) this.boxed.add(address);
    this.highestBox = Math.max(this.highestBox, address);
  }

  /** Takes a reference step, and notes what it did. */
  step(state: MachineState): StopReason | undefined {
    const plan = planStep(state);
    if (isStop(plan)) return plan;
    this.#note(plan);
    return applyPlan(state, plan);
  }

  #note({ address, word, instruction, reads, write, next }: Plan): void {
    if (address >= CODE_CELLS - 4 || typeof word !== 'number' || next === undefined) return;
    let site = this.sites.get(address);
    if (!site && this.sites.size >= MOST_SITES) return;
    if (!site) this.sites.set(address, (site = new Site()));
    site.runs++;
    if (!site.words.includes(word) && site.words.length < MOST_WORDS) {
      site.words.push(word);
      this.hasNews = true;
    }
    for (const [index, { mode, address: cell }] of (write ? [...reads, write] : reads).entries()) {
      if (mode === IMMEDIATE) continue;
      const isFixed = mode === POSITION && !this.written[address + 1 + index];
      if (!isFixed && cell < this.fence && site.lowest[index] >= this.fence) this.hasNews = true;
      site.lowest[index] = Math.min(site.lowest[index], cell);
    }
    if (instruction.operation.kind === 'jump')
      this.#noteJump(site, next, address + instruction.size);
  }

  #noteJump(site: Site, target: number, next: number): void {
    if (target === next) {
      site.fallThroughs++;
      return;
    }
    const times = site.targets.get(target) ?? 0;
    if (times > 0 || site.targets.size < MOST_TARGETS) site.targets.set(target, times + 1);
    if (times === 0 && site.targets.has(target)) this.hasNews = true;
  }
}
