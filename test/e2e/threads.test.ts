import { wrap } from 'comlink';
import fc from 'fast-check';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { afterAll, describe, expect, it } from 'vitest';
import { endpointOf } from '../../src/cli/threads/endpoint.js';
import { formatGrid } from '../../src/octopus/grid.js';
import { TiledStepper } from '../../src/octopus/kernel/tiled.js';
import { randomGrid } from '../../src/octopus/random.js';
import { finish } from '../../src/base/work.js';
import { suits } from '../../src/octopus/variants.js';
import { ALL_RULES, grids, plainRun } from '../support/grids.js';
import { runs } from '../support/runs.js';

const workers = [1, 2, 3].map(() => new Worker('./dist/cli/worker.js'));
const remotes = workers.map((worker) => wrap(endpointOf(worker)));
afterAll(() => Promise.all(workers.map((worker) => worker.terminate())));

/** Steps a grid with `present` of its workers, and checks it. Returns the sections that they took. */
async function stepAndCheck(grid, rules, { threads, present }, steps) {
  const helping = [];
  const startWorker = (shared) => {
    if (shared.index <= present) helping.push(remotes[shared.index - 1].workOn(shared));
  };
  const stepper = TiledStepper.for(grid, rules, { threads, startWorker });
  // A head start, or the leader would be done before they arrive.
  await sleep(5);
  let flashes = 0;
  for (let taken = 0; taken < steps; taken++) flashes += finish(stepper.step());
  stepper.release();
  const sections = await Promise.all(helping);

  const expected = plainRun(grid, steps, rules);
  expect(BigInt(flashes)).toBe(expected.flashes);
  expect(formatGrid(stepper.grid())).toBe(formatGrid(expected.grid));
  return sections;
}

describe.each(ALL_RULES)('stepping by %j on several threads', (rules) => {
  it('is exact when a worker has taken some of the sections', async () => {
    const grid = randomGrid(70, 1030, 1);
    const pool = { threads: 2, present: 1 };
    // On a busy machine the leader may do a whole short run alone.
    let sections = 0;
    for (let tries = 0; sections === 0 && tries < 100; tries++)
      [sections] = await stepAndCheck(grid, rules, pool, 60);
    expect(sections).toBeGreaterThan(0);
  });

  it('is exact however many workers turn up', async () => {
    const shapes = grids(
      fc.constantFrom(1, 3, 15, 16, 17, 33, 70),
      fc.constantFrom(257, 264, 511, 513, 769, 1030),
    ).filter((grid) => suits(rules, grid));
    const pools = fc.record({ threads: fc.integer({ min: 2, max: 4 }), present: fc.nat(3) });
    const steps = fc.integer({ min: 1, max: 30 });
    const property = fc.asyncProperty(shapes, pools, steps, async (grid, pool, count) => {
      await stepAndCheck(grid, rules, pool, count);
    });
    await fc.assert(property, runs(0.5));
  });
});
