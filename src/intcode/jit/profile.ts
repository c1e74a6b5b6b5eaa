// What a program has been seen to do, in samples. Compiled code bets that it will go on like that,
// and checks each bet.
import type { Value } from '../../base/value.js';
import { MARKED_CELLS } from '../kernel/abi.js';
import { needsBox } from '../machine/cell.js';
import { IMMEDIATE, POSITION } from '../machine/instructions.js';
import type { LookUp, Plan } from '../machine/plan.js';

/** Several times what can be compiled. It bounds the profile's memory, and the time to read it. */
const MOST_SITES = 10_000;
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

  constructor(readonly firstSample: number) {}
}

export class Profile {
  readonly sites = new Map<number, Site>();
  /** The cells of the sites' instructions, and the address after the last. */
  readonly codeCells = new Set<number>();
  endOfCode = 0;
  /** Cells that the program writes, which therefore cannot be baked in. */
  readonly written = new Set<number>();
  readonly boxed = new Set<number>();
  highestBox = -1;
  /** Whether compiling again would give different code. */
  hasNews = false;
  /** The current code's fence. A site that reaches below it for the first time needs other code. */
  fence = 0;

  noteWrite(address: number, value: Value): void {
    if (address < MARKED_CELLS) this.written.add(address);
    if (needsBox(value)) this.noteBox(address);
  }

  /** A cell holds what compiled code took it not to. */
  noteBreak(address: number, value: Value): void {
    this.noteWrite(address, value);
    this.hasNews = true;
  }

  noteBox(address: number): void {
    if (address < MARKED_CELLS) this.boxed.add(address);
    this.highestBox = Math.max(this.highestBox, address);
  }

  /** Notes one step, and tells whether an earlier sample has been at its address. */
  noteStep({ address, word, instruction, reads, write, next }: Plan, sample: number): boolean {
    if (write) this.noteWrite(write.address, write.value);
    if (address >= MARKED_CELLS - 4 || typeof word !== 'number' || next === undefined) return false;
    let site = this.sites.get(address);
    if (!site && this.sites.size >= MOST_SITES) return false;
    if (!site) {
      site = new Site(sample);
      this.sites.set(address, site);
    }
    site.runs++;
    if (!site.words.includes(word) && site.words.length < MOST_WORDS) {
      site.words.push(word);
      for (let cell = address; cell < address + instruction.size; cell++) this.codeCells.add(cell);
      this.endOfCode = Math.max(this.endOfCode, address + instruction.size);
      this.hasNews = true;
    }
    for (let index = 0; index < reads.length; index++)
      this.#noteLookUp(site, address, index, reads[index]);
    if (write) this.#noteLookUp(site, address, reads.length, write);
    if (instruction.operation.kind === 'jump')
      this.#noteJump(site, next, address + instruction.size);
    return site.firstSample < sample;
  }

  /** The share of all steps seen that the hottest `count` sites took. */
  shareOfHottest(count: number): number {
    const runs = Float64Array.from(this.sites.values(), (site) => site.runs).sort();
    const sum = (some: Float64Array): number => some.reduce((a, b) => a + b, 0);
    return sum(runs.subarray(-count)) / sum(runs);
  }

  #noteLookUp(site: Site, address: number, index: number, { mode, address: cell }: LookUp): void {
    if (mode === IMMEDIATE || cell >= site.lowest[index]) return;
    const isFixed = mode === POSITION && !this.written.has(address + 1 + index);
    if (!isFixed && cell < this.fence && site.lowest[index] >= this.fence) this.hasNews = true;
    site.lowest[index] = cell;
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
