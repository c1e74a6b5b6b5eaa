// A grid's steps, in any order.
import type { ThreadPool } from '../../octopus/kernel/threads.js';
import { Timeline } from '../../octopus/timeline.js';
import { Driver, type Driven } from './driver.js';
import { viewAt, type GridPlace, type StepView, type World } from './step-view.js';
import { poolFor } from './pool.js';

export class GridJobs extends Driver {
  #timeline!: Timeline;
  #pool: ThreadPool | undefined;

  load({ grid, rules }: World): void {
    this.#timeline = new Timeline(grid, rules);
    this.#pool = poolFor(grid, this);
  }

  view(place: GridPlace, cell?: number): Driven<StepView> {
    return this.drive(viewAt(this.#timeline, place, cell, this.#pool));
  }

  flashesAfter(step: bigint, count: number): Driven<number[]> {
    return this.drive(this.#timeline.flashesAfter(step, count));
  }
}
