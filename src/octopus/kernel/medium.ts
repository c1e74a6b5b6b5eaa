// Drives assemblyscript/medium.ts. One instance serves every grid, so nothing here may pause midway.
import { allocateMemory } from '../../base/webassembly.js';
import type { Grid, Size } from '../grid.js';
import { afterSync, PART_1_STEPS, type Decision, type Fate, type RunResult } from '../outcomes.js';
import type { Rules } from '../rules.js';
import { MEDIUM_KERNEL } from './binaries.generated.js';
import { kernelFor } from './binaries.js';

interface Exports {
  readonly synced: { readonly value: number };
  readonly period: { readonly value: number };
  readonly cycleStart: { readonly value: number };
  loadGrid(width: number, height: number, vectors: number, slotsInLane: number): void;
  storeGrid(step: number): void;
  simulate(limit: number): number;
}

// Memory: the energies, scratch, all flashes up to each step, and then the state after each step.
const TOTALS_AT = 0x10000;
const STATES_AT = 0x30000;
const STATE_BYTES = 2 ** 23;
/** Past this many steps or vectors, the local proof is the quicker way. */
const MOST_STEPS = 2 ** 14;
const MOST_VECTORS = 24;

const slotsInLane = (width: number): number => Math.floor(65 / (width + 1));
const vectorsFor = ({ width, height }: Size): number =>
  Math.ceil(height / (2 * slotsInLane(width)));

export const fitsMediumKernel = (size: Size): boolean => vectorsFor(size) <= MOST_VECTORS;

export class MediumKernel {
  readonly #wasm: Exports;
  readonly #energy: Uint8Array;
  readonly #totals: Int32Array;

  /** Undefined if there is no memory for it. */
  static create(rules: Rules): MediumKernel | undefined {
    const memory = allocateMemory(STATES_AT + STATE_BYTES);
    return memory && new MediumKernel(rules, memory);
  }

  private constructor(rules: Rules, memory: WebAssembly.Memory) {
    this.#wasm = kernelFor(MEDIUM_KERNEL, rules, memory);
    this.#energy = new Uint8Array(memory.buffer);
    this.#totals = new Int32Array(memory.buffer, TOTALS_AT);
  }

  solve(grid: Grid, maxSteps: number): Decision | undefined {
    const steps = this.#simulate(grid, maxSteps);
    const start = this.#wasm.cycleStart.value;
    const period = this.#wasm.period.value;
    if (!this.#wasm.synced.value && period === 0) return undefined;
    const fate: Fate =
      period === 0
        ? { fate: 'sync', step: BigInt(steps) }
        : {
            fate: 'never',
            cycleStart: BigInt(start),
            period: BigInt(period),
            flashesPerPeriod: BigInt(this.#totals[start + period] - this.#totals[start]),
          };
    return { fate, part1: steps >= PART_1_STEPS ? BigInt(this.#totals[PART_1_STEPS]) : undefined };
  }

  run(grid: Grid, steps: bigint, maxSteps: number): RunResult | undefined {
    const taken = this.#simulate(grid, Math.min(Number(steps), maxSteps));
    if (this.#wasm.synced.value) return afterSync(grid, steps, taken, BigInt(this.#totals[taken]));
    const start = this.#wasm.cycleStart.value;
    const period = this.#wasm.period.value;
    if (period === 0 && taken < steps) return undefined;
    const turns = period === 0 ? 0n : (steps - BigInt(start)) / BigInt(period);
    const alike = Number(steps - turns * BigInt(period));
    const inTurn = this.#totals[start + period] - this.#totals[start];
    this.#wasm.storeGrid(alike);
    return {
      outcome: 'done',
      steps,
      flashes: BigInt(this.#totals[alike]) + turns * BigInt(inTurn),
      grid: {
        width: grid.width,
        height: grid.height,
        energy: this.#energy.slice(0, grid.energy.length),
      },
    };
  }

  #simulate(grid: Grid, maxSteps: number): number {
    const vectors = vectorsFor(grid);
    this.#energy.set(grid.energy);
    this.#wasm.loadGrid(grid.width, grid.height, vectors, slotsInLane(grid.width));
    return this.#wasm.simulate(
      Math.min(maxSteps, MOST_STEPS, Math.floor(STATE_BYTES / 64 / vectors) - 1),
    );
  }
}
