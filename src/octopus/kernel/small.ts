// Drives assemblyscript/small.ts. One instance serves every grid, so nothing here may pause midway.
import { allocateMemory, PAGE_BYTES } from '../../base/webassembly.js';
import type { Grid, Size } from '../grid.js';
import { PART_1_STEPS, type Decision, type Fate, type RunResult } from '../outcomes.js';
import type { Rules } from '../rules.js';
import { SMALL_KERNEL } from './binaries.generated.js';
import { kernelFor } from './binaries.js';

interface Exports {
  readonly flashes: { readonly value: number };
  readonly partOneFlashes: { readonly value: number };
  readonly period: { readonly value: number };
  readonly synced: { readonly value: number };
  loadGrid(width: number, height: number): void;
  storeGrid(width: number): void;
  rewind(): void;
  simulate(limit: number, watch: boolean): number;
  findCycleStart(period: number): number;
}

/** A fraction of a second, and 70 times the longest period seen. Past it, the general path runs. */
const MOST_STEPS = 2 ** 22;

export const fitsSmallKernel = ({ width, height }: Size): boolean => Math.max(width, height) <= 10;

export class SmallKernel {
  readonly #wasm: Exports;
  readonly #energy: Uint8Array;

  /** Undefined if there is no memory for it. */
  static create(rules: Rules): SmallKernel | undefined {
    const memory = allocateMemory(PAGE_BYTES);
    return memory && new SmallKernel(rules, memory);
  }

  private constructor(rules: Rules, memory: WebAssembly.Memory) {
    this.#wasm = kernelFor(SMALL_KERNEL, rules, memory);
    this.#energy = new Uint8Array(memory.buffer);
  }

  #runToSyncOrRepeat(grid: Grid, maxSteps: number): number {
    this.#energy.set(grid.energy);
    this.#wasm.loadGrid(grid.width, grid.height);
    return this.#wasm.simulate(Math.min(maxSteps, MOST_STEPS), true);
  }

  #flashesIn(steps: number): bigint {
    this.#wasm.simulate(steps, false);
    return BigInt(this.#wasm.flashes.value);
  }

  solve(grid: Grid, maxSteps: number): Decision | undefined {
    const wasm = this.#wasm;
    const steps = this.#runToSyncOrRepeat(grid, maxSteps);
    const period = wasm.period.value;
    let fate: Fate;
    if (wasm.synced.value) {
      fate = { fate: 'sync', step: BigInt(steps) };
    } else if (period > 0) {
      const cycleStart = BigInt(wasm.findCycleStart(period));
      const flashesPerPeriod = this.#flashesIn(period);
      fate = { fate: 'never', cycleStart, period: BigInt(period), flashesPerPeriod };
    } else if (steps === maxSteps) {
      fate = { fate: 'undecided', steps: BigInt(steps) };
    } else {
      return undefined;
    }
    if (steps >= PART_1_STEPS) return { part1: BigInt(wasm.partOneFlashes.value), fate };
    wasm.rewind();
    return { part1: this.#flashesIn(PART_1_STEPS), fate };
  }

  run(grid: Grid, steps: bigint, maxSteps: number): RunResult | undefined {
    const wasm = this.#wasm;
    const taken = this.#runToSyncOrRepeat(grid, Math.min(Number(steps), maxSteps));
    const left = steps - BigInt(taken);
    const period = BigInt(wasm.synced.value ? 10 : wasm.period.value);
    let flashes = BigInt(wasm.flashes.value);
    if (left > 0n) {
      if (period === 0n)
        return taken === maxSteps ? { outcome: 'limit', steps: BigInt(taken) } : undefined;
      flashes += (left / period) * this.#flashesIn(Number(period));
      flashes += this.#flashesIn(Number(left % period));
    }
    wasm.storeGrid(grid.width);
    const energy = this.#energy.slice(0, grid.energy.length);
    return {
      outcome: 'done',
      steps,
      flashes,
      grid: { width: grid.width, height: grid.height, energy },
    };
  }
}
