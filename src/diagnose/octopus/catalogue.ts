import type { Mistake } from '../mistake.js';
import { AROUND, type Cascade, type SolverModel } from './solver-model.js';

const cascades = (...ways: Cascade[]): Partial<SolverModel>[] =>
  ways.map((cascade) => ({ cascade }));

export const OCTOPUS_MISTAKES: readonly Mistake<SolverModel>[] = [
  {
    id: 'flash-at-nine',
    explanation: 'A cell flashes on reaching 9. It should flash only above 9.',
    hint: 'Look for >= 9 or == 9 where > 9 belongs.',
    variants: [{ flashesAt: 9 }],
  },
  {
    id: 'no-diagonals',
    explanation: 'A flash reaches four neighbours. It should reach the diagonal ones too.',
    hint: 'Count the offsets in your list of neighbours: there should be eight.',
    variants: [{ offsets: AROUND.filter(([x, y]) => x === 0 || y === 0) }],
  },
  {
    id: 'wraps-around',
    explanation: 'A flash at an edge reaches the far edge.',
    hint: 'In Python and Ruby, index -1 is the last item and no error. Check for 0 or more first.',
    variants: [{ edges: 'negative wraps' }, { edges: 'all wrap' }],
  },
  {
    id: 'row-spill',
    explanation: 'A flash at the end of a row reaches the start of the next, and the reverse.',
    hint: 'With a flat array, check the column as well as the index.',
    variants: [{ edges: 'flat' }],
  },
  {
    id: 'no-cascade',
    explanation:
      'Flashes get one pass, so a cell that is tipped over by a neighbour can be missed.',
    hint: 'Repeat until no new cell flashes, or keep a queue of cells to flash.',
    variants: cascades(
      'first wave, all reset',
      'one scan, all reset',
      'first wave',
      'one scan',
      'first wave, all counted',
      'one scan, all counted',
    ),
  },
  {
    id: 'charged-after-flash',
    explanation: 'A cell that has flashed gains energy again in that step. It should end it at 0.',
    hint: 'Set flashed cells to 0 after the cascade, or skip them when you charge neighbours.',
    variants: cascades(
      'zeroed in scans',
      'zeroed in a queue',
      'zeroed in waves',
      'zeroed wave by wave',
      'zeroed in a stack',
      'zeroed in recursion',
      'zeroed while charging',
    ),
  },
  {
    id: 'flashes-twice',
    explanation: 'Nothing stops a cell from flashing again in the same step.',
    hint: 'Mark a cell when it flashes or joins the queue, and test the mark before it flashes.',
    variants: cascades('scan after recursion', 'queued again', 'every pass'),
  },
  {
    id: 'neighbours-deduplicated',
    explanation: 'The cells to charge go into a set, so two flashes beside a cell give it only 1.',
    hint: 'Keep them in a list, or charge the neighbours of each flash at once.',
    variants: cascades('set for each wave', 'set for each step'),
  },
  {
    id: 'missing-neighbour',
    explanation: 'One of the eight neighbours is never charged.',
    hint: 'Check your list of offsets for a gap or a wrong sign.',
    variants: AROUND.map((gap) => ({ offsets: AROUND.filter((offset) => offset !== gap) })),
    alone: true,
  },
  {
    id: 'edge-skipped',
    explanation: 'The bounds check is off by one, so an outer row and column are never charged.',
    hint: 'Index 0 is inside the grid, and so is size - 1. Look for > 0 or < size - 1.',
    variants: [{ edges: 'first skipped' }, { edges: 'last skipped' }],
    alone: true,
  },
  {
    id: 'step-count',
    explanation: 'The loop takes 99 or 101 steps, not 100.',
    hint: 'Check both ends of the range: 1 to 100 and 0 to 99 each give 100 steps.',
    part: 1,
    variants: [{ part1Steps: 99 }, { part1Steps: 101 }],
  },
  {
    id: 'stops-at-sync',
    explanation: 'Part 1 stops counting when the grid syncs, though that is before step 100.',
    hint: 'If one loop does both parts, it must run until both are known.',
    part: 1,
    variants: [{ stopsAtSync: 'after counting' }, { stopsAtSync: 'before counting' }],
  },
  {
    id: 'zero-based-step',
    explanation: 'The steps are counted from 0. The first one is step 1.',
    hint: 'Look at the number that your loop gives to its first step.',
    part: 2,
    variants: [{ firstStep: 0 }],
  },
  {
    id: 'step-counted-ahead',
    explanation: 'The counter has already moved on when the sync is reported.',
    hint: 'Look for a counter that starts at 1 and is raised before the test.',
    part: 2,
    variants: [{ firstStep: 2 }],
    alone: true,
  },
  {
    id: 'grid-not-reset',
    explanation: 'Part 2 starts from the grid that part 1 left behind.',
    hint: 'Read the input again, or copy every row: a copy of the outer list shares the rows.',
    part: 2,
    variants: [{ part2Start: 'after part 1' }, { part2Start: 'after part 1, counting on' }],
  },
  {
    id: 'step-cap',
    explanation: 'The search gives up after a fixed number of steps, before the grid syncs.',
    hint: 'Loop until the grid syncs. Real inputs can take many hundreds of steps.',
    part: 2,
    variants: [
      ...[100, 1000, 200, 250, 300, 400, 500].map((steps) => ({ cap: { steps, prints: steps } })),
      ...[-1, 0, 101].map((prints) => ({ cap: { steps: 100, prints } })),
    ],
  },
];
