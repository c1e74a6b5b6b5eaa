import { wrap } from 'comlink';
import fc from 'fast-check';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { afterAll, expect, it } from 'vitest';
import { endpointOf } from '../../src/cli/threads/endpoint.js';
import { formatGrid } from '../../src/octopus/grid.js';
import { TiledStepper } from '../../src/octopus/kernel/tiled.js';
import { finish } from '../../src/base/work.js';
import { suits } from '../../src/octopus/variants.js';
import { ALL_RULES, grids, plainRun } from '../support/grids.js';
import { runs } from '../support/runs.js';

const workers = [1, 2, 3].map(() => new Worker('./dist/cli/worker.js'));
const remotes = workers.map((worker) => wrap(endpointOf(worker)));
afterAll(() => Promise.all(workers.map((worker) => worker.terminate())));

it.each(ALL_RULES)(
  'steps by %j on several threads, however many workers turn up',
  async (rules) => {
    const shapes = grids(
      fc.constantFrom(1, 3, 15, 16, 17, 33, 70),
      fc.constantFrom(257, 264, 511, 513, 769, 1030),
    ).filter((grid) => suits(rules, grid));
    const pools = fc.record({ threads: fc.integer({ min: 2, max: 4 }), present: fc.nat(3) });
    const property = fc.asyncProperty(
      shapes,
      pools,
      fc.integer({ min: 1, max: 30 }),
      async (grid, { threads, present }, steps) => {
        const helping = [];
        const startWorker = (shared) =>
          shared.index <= present && helping.push(remotes[shared.index - 1].workOn(shared));
        const stepper = TiledStepper.for(grid, rules, { threads, startWorker });
        // A head start, or the leader would be done before they arrive.
        await sleep(5);
        let flashes = 0;
        for (let taken = 0; taken < steps; taken++) flashes += finish(stepper.step());
        stepper.release();
        await Promise.all(helping);
        const expected = plainRun(grid, steps, rules);
        expect(BigInt(flashes)).toEqual(expected.flashes);
        expect(formatGrid(stepper.grid())).toEqual(formatGrid(expected.grid));
      },
    );
    await fc.assert(property, runs(0.5));
  },
);
