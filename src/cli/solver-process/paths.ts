// Which files and folders a solver reaches, as far as its command and its sources tell.
import { accessSync, constants, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve, sep } from 'node:path';

/** A larger file is neither a source nor an input. */
export const LARGEST_SOURCE = 2 ** 18;
const MOST_SOURCES = 500;

export const isInside = (folder: string, path: string): boolean =>
  path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);

export function mayAccess(path: string, mode: number): boolean {
  try {
    accessSync(path, mode);
    return true;
  } catch {
    return false;
  }
}

export const namesIn = (folder: string): string[] =>
  readdirSync(folder).filter((name) => mayAccess(join(folder, name), constants.R_OK));

export function commonFolder(folder: string, paths: readonly string[]): string {
  while (!paths.every((path) => isInside(folder, path)) && dirname(folder) !== folder)
    folder = dirname(folder);
  return folder;
}

/** A script in the same home or project is the user's own. The system's files share no more than `/home` or `/tmp`. */
function isNear(folder: string, path: string): boolean {
  const common = commonFolder(folder, [path]);
  return dirname(dirname(common)) !== dirname(common) && statSync(path).isFile();
}

/** The files and folders that a command names, also inside a word such as a shell's script. */
export function pathsIn(command: readonly string[], folder: string): string[] {
  const words = command.flatMap((word) => [word, ...word.split(/[\s=;&|'"<>]+/)]);
  const named = words.filter(
    (word) =>
      word !== '' &&
      word.length < 1000 &&
      !word.includes('\0') &&
      existsSync(resolve(folder, word)),
  );
  return [
    ...new Set(
      named
        .filter(
          (word) =>
            !isAbsolute(word) ||
            isInside(folder, word) ||
            (word !== command[0] && isNear(folder, word)),
        )
        .map((word) => resolve(folder, word)),
    ),
  ];
}

/** A path that starts with `../`, or Python's ways to the folder above a script's. */
const UPWARDS =
  /(?<=['"])\.\.(?:\/\.\.)*(?=['"/])|parent\.parent|parents\[1]|dirname\([\w.]*dirname/g;

/** What the sources here reach above, such as a shared header or a module of helpers. */
export function pathsAbove(here: string, named: readonly string[]): string[] {
  const sources = [...named, ...namesIn(here).map((name) => join(here, name))].filter((path) => {
    const stats = existsSync(path) ? statSync(path) : undefined;
    return stats?.isFile() && stats.size < LARGEST_SOURCE && !/\.(md|txt)$/.test(path);
  });
  return sources
    .slice(0, MOST_SOURCES)
    .flatMap((source) =>
      (readFileSync(source, 'latin1').match(UPWARDS) ?? []).map((up) =>
        resolve(dirname(source), up.startsWith('.') ? up : '..'),
      ),
    );
}
