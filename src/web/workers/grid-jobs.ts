// A grid's steps, in any order.
import { expose } from 'comlink';
import type { ThreadPool } from '../../octopus/kernel/threads.js';
import { Timeline } from '../../octopus/timeline.js';
import { Driver } from './driver.js';
import { frameAt, type GridPlace, type World } from './grid-frames.js';
import { poolFor } from './pool.js';

const driver = new Driver();
let timeline: Timeline;
let pool: ThreadPool;

const api = {
  ...driver.controls,
  load({ grid, rules }: World): void {
    timeline = new Timeline(grid, rules);
    pool = poolFor(grid, driver);
  },
  frame: (place: GridPlace, cell?: number) => driver.drive(frameAt(timeline, place, cell, pool)),
  flashesAfter: (step: bigint, count: number) => driver.drive(timeline.flashesAfter(step, count)),
};

export type GridApi = typeof api;
expose(api);
