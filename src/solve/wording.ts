// How a solution is put, in the terminal and on the page alike.
import { describeFate } from '../octopus/wording.js';
import type { Answers, PartOneAnswer } from './answers.js';

export function describePuzzle(solution: PartOneAnswer): string {
  return solution.puzzle === 'octopus'
    ? 'octopus grid (2021 day 11)'
    : 'Intcode program (2019 day 2)';
}

export function describePart1(solution: PartOneAnswer): string {
  if (solution.puzzle === 'octopus' || solution.part1 !== null) return String(solution.part1);
  return solution.part1Status === 'fault'
    ? 'none, the program faults'
    : 'undecided, stopped at a limit';
}

export function describePart2(solution: Answers): string {
  if (solution.part2 !== null) return String(solution.part2);
  if (solution.puzzle === 'octopus') return describeFate(solution.fate);
  return solution.part2Outcome === 'none'
    ? 'none, no pair gives 19690720'
    : 'undecided, stopped at a limit';
}
