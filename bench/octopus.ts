import { driveWithThreads } from '../src/cli/threads/pool.js';
import { formatGrid, type Grid } from '../src/octopus/grid.js';
import { layOut } from '../src/octopus/kernel/layout.js';
import { randomGrid } from '../src/octopus/random.js';
import { runFully } from '../src/octopus/solver.js';
import { agree, compare, race, report, timed } from './measure.js';
import { baseline, scratchFile } from './native.js';

const STEPS = 200;

/** Packing the grid, starting the threads and unpacking the result all count. */
async function flashesOf(grid: Grid, threads: number): Promise<bigint> {
  return (await driveWithThreads(grid, threads, (pool) => runFully(grid, BigInt(STEPS), { pool })))
    .flashes;
}

export async function benchOctopus(): Promise<void> {
  const native = baseline('octopus');
  const grid = randomGrid(2048, 2048, 1);
  const file = scratchFile('grid.txt', formatGrid(grid));
  const expected = native('run', file, STEPS).flashes;
  const ours = (threads: number) => () =>
    timed(async () => agree(await flashesOf(grid, threads), expected));
  const [one, two, theirs] = await race(7, ours(1), ours(2), () => native('run', file, STEPS).ms);
  compare('2048×2048, 200 steps, one thread', one, 'baseline', theirs);
  compare('2048×2048, 200 steps, two threads', two, 'one thread', one);

  const grids = [1024, 2048, 4096].map((side) => randomGrid(side, side, 1));
  const times = await race(3, ...grids.map((sized) => () => timed(() => flashesOf(sized, 1))));
  const costs = times.map((ms, index) => (ms * 1e6) / STEPS / grids[index].energy.length);
  grids.forEach(({ width, height, energy }, index) => {
    const bytes = (layOut(width, height).bytes / energy.length).toFixed(2);
    const growth = `${(costs[index] / costs[0]).toFixed(2)}× the first`;
    report(
      `${width}×${height}, for each cell and step`,
      `${costs[index].toFixed(2)} ns`,
      `${bytes} bytes a cell`,
      growth,
    );
  });
}
