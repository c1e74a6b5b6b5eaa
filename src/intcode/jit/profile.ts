// What the interpreter has seen the program do. Compiled code bets that it will go on like that,
// and checks each bet.
import type { Value } from '../../input/value.js';
import { needsBox } from '../cell.js';
import { decode, IMMEDIATE, isJump, POSITION } from '../instructions.js';
import type { Interpreter } from '../interpreter.js';
import { Trap, type Stop } from '../stop.js';
import { CODE_CELLS } from './layout.js';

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

  /** Interprets one instruction, and notes what it did. */
  step(machine: Interpreter): Stop | undefined {
    const address = machine.pointer;
    const word = machine.memory.read(address);
    const instruction = decode(word);
    const isCode = address < CODE_CELLS - 4 && !machine.finished();
    if (!isCode || typeof instruction === 'string' || typeof word !== 'number')
      return machine.step();

    let site = this.sites.get(address);
    if (!site && this.sites.size >= MOST_SITES) return machine.step();
    if (!site) this.sites.set(address, (site = new Site()));
    site.runs++;
    if (!site.words.includes(word) && site.words.length < MOST_WORDS) {
      site.words.push(word);
      this.hasNews = true;
    }
    const { operation, modes, size } = instruction;
    try {
      for (let index = 0; index < modes.length; index++) {
        if (modes[index] === IMMEDIATE) continue;
        const cell = machine.addressOf(modes, index);
        const isFixed = modes[index] === POSITION && !this.written[address + 1 + index];
        if (!isFixed && cell < this.fence && site.lowest[index] >= this.fence) this.hasNews = true;
        site.lowest[index] = Math.min(site.lowest[index], cell);
      }
    } catch (trap) {
      // The step below reports it, unless it is the target of a jump that is not taken.
      if (!(trap instanceof Trap)) throw trap;
    }

    const stop = machine.step();
    if (!stop && isJump(operation)) this.#noteJump(site, machine.pointer, address + size);
    return stop;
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
