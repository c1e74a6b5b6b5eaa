// One step of the grid, in each of the ways that people write it. All but the first are wrong.
import type { Cascade } from './solver-model.js';

/** A grid in the middle of a step. */
export interface Cave {
  readonly energy: Int32Array;
  readonly neighbours: readonly (readonly number[])[];
  readonly flashesAt: number;
}

/** Steps the cave, and returns the flashes that such a solver would count. */
type Step = (cave: Cave) => number;

/** Stands in for the stack overflow or the hang that ends a runaway solver. */
const MOST_FLASHES_FOR_EACH_CELL = 200;

function ripe({ energy, flashesAt }: Cave): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < energy.length; cell++) if (energy[cell] >= flashesAt) cells.push(cell);
  return cells;
}

function gain(cave: Cave): number[] {
  for (let cell = 0; cell < cave.energy.length; cell++) cave.energy[cell]++;
  return ripe(cave);
}

function spread({ energy, neighbours }: Cave, cell: number): void {
  for (const neighbour of neighbours[cell]) energy[neighbour]++;
}

function reset(cave: Cave, cells = ripe(cave)): number {
  for (const cell of cells) cave.energy[cell] = 0;
  return cells.length;
}

/** Flashes the queue's cells, and those that they tip over. */
function chain({ energy, neighbours, flashesAt }: Cave, queue: number[]): number {
  for (const cell of queue) {
    for (const neighbour of neighbours[cell])
      if (++energy[neighbour] === flashesAt) queue.push(neighbour);
  }
  return queue.length;
}

function onePass(inPlace: boolean, ending: 'flashed' | 'all reset' | 'all counted'): Step {
  return (cave) => {
    const first = gain(cave);
    const flashed = inPlace ? [] : first;
    for (const cell of flashed) spread(cave, cell);
    for (let cell = 0; inPlace && cell < cave.energy.length; cell++) {
      if (cave.energy[cell] < cave.flashesAt) continue;
      flashed.push(cell);
      spread(cave, cell);
    }
    const cleared = reset(cave, ending === 'flashed' ? flashed : ripe(cave));
    return ending === 'all counted' ? cleared : flashed.length;
  };
}

function zeroedInWaves(allAtOnce: boolean): Step {
  return (cave) => {
    let flashes = 0;
    for (let wave = gain(cave); wave.length > 0; wave = ripe(cave)) {
      if (allAtOnce) reset(cave, wave);
      for (const cell of wave) {
        if (!allAtOnce) cave.energy[cell] = 0;
        spread(cave, cell);
      }
      flashes += wave.length;
    }
    return flashes;
  };
}

function zeroedInList(take: (cells: number[]) => number | undefined): Step {
  return (cave) => {
    const { energy, neighbours, flashesAt } = cave;
    const pending = gain(cave);
    let flashes = 0;
    for (let cell = take(pending); cell !== undefined; cell = take(pending), flashes++) {
      energy[cell] = 0;
      for (const neighbour of neighbours[cell])
        if (++energy[neighbour] === flashesAt) pending.push(neighbour);
    }
    return flashes;
  };
}

function zeroedInRecursion(whileCharging: boolean): Step {
  return (cave) => {
    const { energy, neighbours, flashesAt } = cave;
    let flashes = 0;
    if (!whileCharging) gain(cave);
    for (let first = 0; first < energy.length; first++) {
      if (!whileCharging) energy[first]--;
      // The stack of a recursive "charge this cell", in the order that recursion would take.
      for (
        let cell: number | undefined = first, stack: number[] = [];
        cell !== undefined;
        cell = stack.pop()
      ) {
        if (++energy[cell] < flashesAt) continue;
        energy[cell] = 0;
        flashes++;
        stack.push(...neighbours[cell].toReversed());
      }
    }
    return flashes;
  };
}

function deduplicated(forWholeStep: boolean): Step {
  return (cave) => {
    const { energy, neighbours, flashesAt } = cave;
    const chargedIn = new Int32Array(energy.length);
    for (let wave = gain(cave), number = 1; wave.length > 0; number += forWholeStep ? 0 : 1) {
      const next: number[] = [];
      for (const cell of wave) {
        for (const neighbour of neighbours[cell]) {
          if (chargedIn[neighbour] !== number && ++energy[neighbour] === flashesAt)
            next.push(neighbour);
          chargedIn[neighbour] = number;
        }
      }
      wave = next;
    }
    return reset(cave);
  };
}

export const CASCADES: Readonly<Record<Cascade, Step>> = {
  right(cave) {
    chain(cave, gain(cave));
    return reset(cave);
  },
  'first wave': onePass(false, 'flashed'),
  'first wave, all reset': onePass(false, 'all reset'),
  'first wave, all counted': onePass(false, 'all counted'),
  'one scan': onePass(true, 'flashed'),
  'one scan, all reset': onePass(true, 'all reset'),
  'one scan, all counted': onePass(true, 'all counted'),
  'zeroed in scans'(cave) {
    let flashes = 0;
    gain(cave);
    for (let before = -1; before < flashes;) {
      before = flashes;
      for (let cell = 0; cell < cave.energy.length; cell++) {
        if (cave.energy[cell] < cave.flashesAt) continue;
        cave.energy[cell] = 0;
        spread(cave, cell);
        flashes++;
      }
    }
    return flashes;
  },
  'zeroed in waves': zeroedInWaves(false),
  'zeroed wave by wave': zeroedInWaves(true),
  'zeroed in a queue': zeroedInList((cells) => cells.shift()),
  'zeroed in a stack': zeroedInList((cells) => cells.pop()),
  'zeroed in recursion': zeroedInRecursion(false),
  'zeroed while charging': zeroedInRecursion(true),
  'scan after recursion'(cave) {
    let flashes = 0;
    gain(cave);
    for (let cell = 0; cell < cave.energy.length; cell++) {
      if (cave.energy[cell] >= cave.flashesAt) flashes += chain(cave, [cell]);
    }
    reset(cave);
    return flashes;
  },
  'queued again'(cave) {
    const { energy, neighbours, flashesAt } = cave;
    const queue = gain(cave);
    for (const cell of queue) {
      if (queue.length > MOST_FLASHES_FOR_EACH_CELL * energy.length) return NaN;
      energy[cell] = 0;
      for (const neighbour of neighbours[cell]) {
        if (energy[neighbour] > 0 && ++energy[neighbour] >= flashesAt) queue.push(neighbour);
      }
    }
    return queue.length;
  },
  'every pass'(cave) {
    let flashes = 0;
    for (let wave = gain(cave), before = 0; wave.length > before; wave = ripe(cave)) {
      for (const cell of wave) spread(cave, cell);
      flashes += before = wave.length;
    }
    reset(cave);
    return flashes;
  },
  'set for each wave': deduplicated(false),
  'set for each step': deduplicated(true),
};
