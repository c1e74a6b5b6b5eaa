// Surveys, other rules and proofs. Other rules settle at other steps, so costs are for each cell and step.
import { finish } from '../src/base/work.js';
import { chooseStepper } from '../src/octopus/choose-stepper.js';
import { fate, survey } from '../src/octopus/index.js';
import { randomGrid } from '../src/octopus/random.js';
import { PUZZLE_RULES, type Rules } from '../src/octopus/rules.js';
import { describeRules } from '../src/octopus/variants.js';
import { duration, race, report, timed, type Contender } from './measure.js';

const VARIANTS: readonly Rules[] = [
  { wrap: true, neighbours: 8 },
  { wrap: false, neighbours: 4 },
  { wrap: true, neighbours: 4 },
];
const GRIDS = 2000;
const STEPS = 200;

/** Gives nanoseconds for each cell and for each step that a grid takes to its sync or its first repeat. */
function surveying(side: number, rules: Rules): Contender {
  let steps = 0;
  for (let index = 0; index < GRIDS; index++) {
    const found = fate(randomGrid(side, side, 1, index), rules);
    if (found.fate !== 'undecided')
      steps += Number(found.fate === 'sync' ? found.step : found.cycleStart + found.period);
  }
  return async () =>
    (1e6 * (await timed(() => survey({ count: GRIDS, width: side, ...rules })))) /
    (steps * side * side);
}

function stepping(side: number, rules: Rules): Contender {
  const grid = randomGrid(side, side, 1);
  const run = (): void => {
    const stepper = chooseStepper(grid, rules);
    for (let step = 0; step < STEPS; step++) finish(stepper.step());
  };
  return async () => (1e6 * (await timed(run))) / (STEPS * side * side);
}

async function underEachRule(work: string, contender: (rules: Rules) => Contender): Promise<void> {
  const [puzzle, ...others] = await race(5, ...[PUZZLE_RULES, ...VARIANTS].map(contender));
  const ratios = others.map(
    (cost, at) => `${describeRules(VARIANTS[at])} ${(cost / puzzle).toFixed(2)}×`,
  );
  report(work, `${puzzle.toFixed(2)} ns`, ratios.join('; '));
}

export async function benchSurveys(): Promise<void> {
  const sides = [10, 11, 12, 16, 20];
  const costs = await race(5, ...sides.map((side) => surveying(side, PUZZLE_RULES)));
  sides.forEach((side, at) =>
    report(
      `survey at ${side}×${side}, for each cell and step`,
      `${costs[at].toFixed(2)} ns`,
      `${(costs[at] / costs[0]).toFixed(2)}× the first`,
    ),
  );
  for (const side of [9, 10, 16])
    await underEachRule(`other rules, survey at ${side}×${side}`, (rules) =>
      surveying(side, rules),
    );
  for (const side of [100, 1000])
    await underEachRule(`other rules, stepping ${side}×${side}`, (rules) => stepping(side, rules));

  for (const side of [512, 1024, 2048]) {
    const grid = randomGrid(side, side, 1);
    let outcome = '';
    const [ms] = await race(side > 1024 ? 1 : 3, () => timed(() => (outcome = fate(grid).fate)));
    report(`deciding ${side}×${side}`, duration(ms), outcome);
  }
}
