import type { Part } from '../../diagnose/mistake.js';
import { printable } from '../../input/printable.js';
import type { Puzzle, PuzzleInput } from '../../input/read.js';
import type { Solution } from '../../solution.js';
import { solvePuzzle } from '../../solve.js';
import { describePart1, describePart2, describePuzzle } from '../../wording.js';
import { RAISE_THE_LIMIT } from '../advice.js';
import { driveWithCrew } from '../crew.js';
import { drive } from '../drive.js';
import { EXIT, type Status } from '../exit.js';
import { nameOf, noteAbout, readInput, withFile } from '../files.js';
import { printJson } from '../json.js';
import { printLine } from '../output.js';

interface Options {
  readonly puzzle?: Puzzle;
  readonly part?: Part;
  readonly maxSteps?: number;
  readonly threads?: number;
  readonly json?: boolean;
}

function solve(input: PuzzleInput, { part, maxSteps, threads, json }: Options): Promise<Solution> {
  const onlyPart1 = part === 1 && !json;
  if (input.puzzle === 'intcode') return drive(solvePuzzle(input, { maxSteps, onlyPart1 }));
  return driveWithCrew(input.grid, threads, (crew) =>
    solvePuzzle(input, { maxSteps, onlyPart1, crew }),
  );
}

function statusOf(solution: Solution, part: Part | undefined): Status {
  const run = solution.puzzle === 'intcode' ? solution.part1Status : 'halted';
  const first = { halted: EXIT.ok, fault: EXIT.wrong, limit: EXIT.undecided }[run];
  const none = part === 2 ? EXIT.wrong : EXIT.ok;
  const second = { found: EXIT.ok, none, undecided: EXIT.undecided }[solution.part2Outcome];
  return part === 1 ? first : part === 2 || second > first ? second : first;
}

function report(file: string, solution: Solution, { part, json }: Options): void {
  const { puzzle, part1, part2, part2Outcome } = solution;
  const descriptions = [describePart1(solution), describePart2(solution)];
  if (json) {
    printJson({ file, puzzle, part1, part2, part2Outcome });
  } else if (!part) {
    printLine(
      `${printable(nameOf(file))}: ${describePuzzle(solution)}\nPart 1: ${descriptions[0]}\nPart 2: ${descriptions[1]}`,
    );
  } else if ([part1, part2][part - 1] !== null) {
    printLine(descriptions[part - 1]);
  } else {
    noteAbout(file, [`part ${part}: ${descriptions[part - 1]}`]);
  }
}

export async function run(files: readonly string[], options: Options): Promise<Status> {
  let highest: Status = EXIT.ok;
  for (const [index, named] of (files.length > 0 ? files : [undefined]).entries()) {
    const status = await withFile(named, options, async (file) => {
      const solution = await solve(await readInput(file, options.puzzle), options);
      const outcome = statusOf(solution, options.part);
      if (index > 0 && !options.json && !options.part) printLine();
      report(file, solution, options);
      noteAbout(
        file,
        outcome === EXIT.undecided ? [...solution.notes, RAISE_THE_LIMIT] : solution.notes,
      );
      return outcome;
    });
    if (status > highest) highest = status;
  }
  return highest;
}
