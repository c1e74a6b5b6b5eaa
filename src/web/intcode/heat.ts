// How often each instruction has run by the current step.
import { computed, type ReadonlySignal } from '@preact/signals';
import { plural } from '../../base/printable.js';
import type { Job } from '../workers/latest.js';
import type { Workers } from '../workers/start.js';
import type { IntcodeModel } from './model.js';
import { debuggerJob } from './requests.js';

export interface Heat {
  /** From 1, for a count of 1, up to `HOTTEST`. Each level is the same multiple of the last. */
  readonly level: number;
  readonly title: string;
}

export const HOTTEST = 5;
/** With fewer runs than this, nothing is hot yet. */
const LEAST_HOT = 32;

export class HeatModel {
  readonly jobs: readonly Job[];
  /** The last counts stay up while the next are worked out. */
  readonly at: ReadonlySignal<(address: number) => Heat | undefined>;

  constructor(intcode: IntcodeModel, workers: Workers) {
    const counting = debuggerJob(workers, 'Counting steps', (api, place) => api.counts(place));
    counting.follow(() =>
      intcode.isShown.value && !intcode.running.value ? intcode.request : undefined,
    );
    this.jobs = [counting];
    this.at = computed(() => {
      const last = counting.last.value;
      const counts =
        last?.request.debugged.program === intcode.program.value
          ? last.result
          : new Map<number, number>();
      const most = [...counts.values()].reduce((a, b) => Math.max(a, b), LEAST_HOT);
      return (address) => {
        const count = counts.get(address);
        if (!count) return undefined;
        const level = 1 + Math.floor(((HOTTEST - 0.5) * Math.log(count)) / Math.log(most));
        return { level, title: `Ran ${plural(count, 'time')}` };
      };
    });
  }
}
