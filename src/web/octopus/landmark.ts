import { computed } from '@preact/signals';
import { answers } from '../answers.js';
import { noSpoilers } from '../spoilers.js';

export interface Landmark {
  readonly name: 'sync' | 'cycle';
  readonly step: bigint;
  readonly period?: bigint;
}

/** The sync or the start of the cycle, once it is known and may be shown. */
export const landmark = computed((): Landmark | undefined => {
  const current = answers.value;
  if (noSpoilers.value || current.state !== 'solved' || current.solution.puzzle !== 'octopus')
    return undefined;
  const { fate } = current.solution;
  if (fate.fate === 'sync') return { name: 'sync', step: fate.step };
  return fate.fate === 'never'
    ? { name: 'cycle', step: fate.cycleStart, period: fate.period }
    : undefined;
});
