import { grouped, plural } from '../../base/printable.js';
import type { Value } from '../../base/value.js';
import { answerOf } from '../../intcode/day2/tries.js';
import type { SearchResult, StrategyName } from '../../intcode/day2/result.js';
import { PUZZLE_TARGET, searchPairs, STRATEGIES } from '../../intcode/day2/search.js';
import { RAISE_THE_LIMIT } from '../reports/advice.js';
import { drive } from '../drive.js';
import { EXIT, type Status } from '../exit.js';
import { readProgram, withFile, type ReadOptions } from '../files/read.js';
import { printJson } from '../terminal/json.js';
import { note, printLine } from '../terminal/output.js';

interface Options extends ReadOptions {
  readonly target?: Value;
  readonly strategy: StrategyName | 'auto';
  readonly compare?: boolean;
  readonly all?: boolean;
  readonly maxSteps?: number;
  readonly json?: boolean;
}

function fields({ outcome, noun, verb, answer, strategy, runs, formula }: SearchResult): object {
  return { outcome, noun, verb, answer, strategy, runs, formula };
}

function printResult(
  { outcome, pairs, formula, strategy, runs }: SearchResult,
  target: Value,
): void {
  for (const pair of pairs)
    printLine(`Answer: ${answerOf(pair)} (noun ${pair.noun}, verb ${pair.verb})`);
  if (outcome === 'none') printLine(`No pair leaves ${target} in cell 0.`);
  if (outcome === 'undecided')
    printLine(`Undecided: no pair that ran to its end leaves ${target} in cell 0.`);
  if (formula !== null) printLine(`Formula: ${formula}`);
  printLine(`Strategy: ${strategy}, ${plural(runs, 'run')}`);
}

function printTable(results: readonly SearchResult[]): void {
  const row = (name: string, runs: string, answer: string, remark = ''): void =>
    printLine(`${name.padEnd(8)}  ${runs.padStart(6)}  ${answer.padStart(9)}  ${remark}`.trimEnd());
  printLine();
  row('strategy', 'runs', 'answer');
  results.forEach(({ runs, answer, outcome, notes }, index) => {
    row(STRATEGIES[index], grouped(runs), String(answer ?? outcome), notes.join('; '));
  });
}

export function run(named: string | undefined, options: Options): Promise<Status> {
  return withFile(named, options, async (file) => {
    const { target = PUZZLE_TARGET, maxSteps, all } = options;
    const { program } = await readProgram(file, options);
    const result = await drive(
      searchPairs(program, { target, maxSteps, all, strategy: options.strategy }),
    );
    const compared: SearchResult[] = [];
    for (const strategy of options.compare ? STRATEGIES : []) {
      compared.push(await drive(searchPairs(program, { target, maxSteps, strategy })));
    }

    if (options.json) {
      const pairs = result.pairs.map((pair) => ({ ...pair, answer: BigInt(answerOf(pair)) }));
      const strategies = compared.map((each, index) => ({
        name: STRATEGIES[index],
        ...fields(each),
      }));
      printJson({
        file,
        ...fields(result),
        ...(all && { pairs }),
        ...(options.compare && { strategies }),
      });
    } else {
      printResult(result, target);
      if (options.compare) printTable(compared);
    }
    note(...result.notes);
    if (result.outcome !== 'undecided') return EXIT.ok;
    note(RAISE_THE_LIMIT);
    return EXIT.undecided;
  });
}
