// Guesses which file a solver reads, when it takes no notice of the input that it is given.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { finish } from '../../base/work.js';
import { InputError } from '../../input/errors.js';
import { readPuzzle, type Puzzle } from '../../input/read.js';
import { distinct, literalsIn } from '../../input/source-code.js';
import { solvePuzzle } from '../../solve/solve.js';
import { holdsPackages, isDisposable } from './folder-entries.js';
import { likelyLiterals } from './input-file.js';
import { pathsIn } from './paths.js';

const MOST_FILES = 3000;
const LARGEST_FILE = 2 ** 17;

function smallFilesUnder(root: string): string[] {
  const files: string[] = [];
  const folders = [root];
  for (const folder of folders) {
    if (files.length + folders.length > MOST_FILES) break;
    for (const name of unlessUnreadable(() => readdirSync(folder)) ?? []) {
      const path = join(folder, name);
      const stats = unlessUnreadable(() => statSync(path));
      if (
        stats?.isDirectory() &&
        !name.startsWith('.') &&
        !holdsPackages(path) &&
        !isDisposable(path)
      )
        folders.push(path);
      if (stats?.isFile() && stats.size <= LARGEST_FILE) files.push(path);
    }
  }
  return files;
}

/** This is only a guess, so a file that cannot be read or is no input is passed over. */
function unlessUnreadable<Result>(attempt: () => Result): Result | undefined {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof InputError || (error instanceof Error && 'syscall' in error))
      return undefined;
    throw error;
  }
}

export interface LikelyInput {
  readonly path: string;
  /** Only if the file holds several. */
  readonly line?: number | undefined;
}

/** The inputs in a file: the literals of a source, or else the whole of it. */
function inputsIn(path: string, puzzle: Puzzle): (LikelyInput & { readonly text: string })[] {
  const text = unlessUnreadable(() => readFileSync(path, 'utf8')) ?? '';
  const literals = distinct(
    likelyLiterals(
      literalsIn(text).filter(({ isClosed }) => isClosed),
      puzzle,
    ),
  );
  if (literals.length === 0) return [{ path, text }];
  return literals.map(({ data = '', line }) => ({
    path,
    text: data,
    line: literals.length > 1 ? line : undefined,
  }));
}

/** What to give `--input-path`. The best sign is a file whose answers are the very numbers that were printed. */
export function likelyInput(
  puzzle: Puzzle,
  command: readonly string[],
  printed: readonly bigint[],
): LikelyInput | undefined {
  const here = process.cwd();
  const scripts = pathsIn(command, here).filter(
    (path) => statSync(path).isFile() && statSync(path).size <= LARGEST_FILE,
  );
  const sources = scripts
    .map((path) => unlessUnreadable(() => readFileSync(path, 'utf8')) ?? '')
    .join('\n');
  const quoted = [...sources.matchAll(/["'`]([\w./\\-]{1,200})["'`]/g)].map(([, name]) => name);
  const mentioned = [here, ...scripts.map((path) => dirname(path))].flatMap((folder) =>
    quoted.map((name) => join(folder, name)),
  );
  const isSmallFile = (path: string): boolean =>
    unlessUnreadable(() => statSync(path).isFile() && statSync(path).size <= LARGEST_FILE) === true;

  const scoreOf = (path: string, text: string): number => {
    const input = unlessUnreadable(() => readPuzzle(text));
    if (input?.puzzle !== puzzle) return 0;
    const answers = unlessUnreadable(() =>
      finish(solvePuzzle(input, { maxSteps: input.puzzle === 'octopus' ? 3000 : 100 })),
    );
    const givesThem = [answers?.part1, answers?.part2].some(
      (answer) => typeof answer === 'bigint' && printed.includes(answer),
    );
    const isUsual =
      input.puzzle === 'octopus' ? input.grid.energy.length === 100 : input.program.length > 50;
    return (
      1 +
      Number(isUsual) +
      2 * Number(sources.includes(basename(path))) +
      2 * Number(mentioned.includes(path)) +
      2 * Number(isUsual && scripts.includes(path)) +
      8 * Number(givesThem)
    );
  };
  const files = new Set([...scripts, ...mentioned.filter(isSmallFile), ...smallFilesUnder(here)]);
  const scored = [...files]
    .flatMap((path) => inputsIn(path, puzzle))
    .map(({ path, line, text }) => ({ path, line, score: scoreOf(path, text) }));
  const best = scored.sort((a, b) => b.score - a.score).at(0);
  if (best && best.score > 1) return { path: relative(here, best.path), line: best.line };
  const path = quoted.find((name) => /input|\.txt$|\.in$/.test(name));
  return path === undefined ? undefined : { path };
}
