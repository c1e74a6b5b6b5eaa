import fc from 'fast-check';
import { copyGrid, formatGrid } from '../../src/octopus/grid.js';
import { PUZZLE_RULES, step } from '../../src/octopus/rules.js';
import { seededRandom } from '../../src/base/random.js';

export const ALL_RULES = [false, true].flatMap((wrap) =>
  [8, 4].map((neighbours) => ({ wrap, neighbours })),
);

/** Grids of these sides. Narrow ranges of energy give long cascades and early syncs. */
export const grids = (widths, heights = widths) =>
  fc
    .record({
      width: widths,
      height: heights,
      seed: fc.nat(),
      range: fc.constantFrom([0, 10], [0, 10], [0, 10], [7, 3], [0, 4], [4, 6]),
    })
    .map(({ width, height, seed, range: [lowest, levels] }) => {
      const random = seededRandom(seed);
      return {
        width,
        height,
        energy: Uint8Array.from({ length: width * height }, () => lowest + random(levels)),
      };
    });

export function plainRun(start, steps, rules = PUZZLE_RULES) {
  const grid = copyGrid(start);
  let flashes = 0;
  for (let taken = 0; taken < steps; taken++) flashes += step(grid, rules);
  return { outcome: 'done', steps: BigInt(steps), flashes: BigInt(flashes), grid };
}

/** Cycle detection at its plainest: remember every grid. Undefined if it takes too long. */
export function plainFate(start, mostSteps = 20_000, rules = PUZZLE_RULES) {
  const grid = copyGrid(start);
  const seen = new Map();
  for (let steps = 0, total = 0; steps < mostSteps; steps++) {
    const key = formatGrid(grid);
    const earlier = seen.get(key);
    if (earlier) {
      const period = BigInt(steps - earlier.steps);
      const flashesPerPeriod = BigInt(total - earlier.total);
      return { fate: 'never', cycleStart: BigInt(earlier.steps), period, flashesPerPeriod };
    }
    seen.set(key, { steps, total });
    const flashes = step(grid, rules);
    if (flashes === grid.energy.length) return { fate: 'sync', step: BigInt(steps + 1) };
    total += flashes;
  }
  return undefined;
}
