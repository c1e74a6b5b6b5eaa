// A temporary copy of the user's folder for their solver to run in, so that their own files are never written.
import {
  accessSync,
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { printable } from '../../base/printable.js';
import { Failure } from '../exit.js';

const MOST_FILES = 20_000;
const MOST_BYTES = 2 ** 29;
const LARGEST_SOURCE = 2 ** 18;
const MOST_SOURCES = 500;
const NEVER_NEEDED = new Set(['.git', '.hg', '.svn', '__pycache__', '.idea', '.vs', '.gradle']);

type Entry = { readonly path: string; readonly kind: 'folder' | 'file' | 'link' };

const isInside = (folder: string, path: string): boolean =>
  path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);

function isReadable(path: string): boolean {
  try {
    accessSync(path, constants.R_OK);
    return true;
  } catch {
    return false;
  }
}

const namesIn = (folder: string): string[] =>
  readdirSync(folder).filter((name) => isReadable(join(folder, name)));

/** Installed packages are large and only read, so they are linked and not copied. */
export const holdsPackages = (folder: string): boolean =>
  basename(folder) === 'node_modules' || existsSync(join(folder, 'pyvenv.cfg'));
/** Build tools tag what they can make again. */
export const isDisposable = (folder: string): boolean =>
  NEVER_NEEDED.has(basename(folder)) || existsSync(join(folder, 'CACHEDIR.TAG'));

/** What to copy; undefined if it is past the limit. Links are followed, since a write would go through one. */
function listEntries(
  root: string,
  needed: readonly string[],
  temporary: string,
  isSparing: boolean,
): Entry[] | undefined {
  const entries: Entry[] = [];
  let bytes = 0;
  const visit = (path: string, above: readonly string[], onlyNeeded: boolean): void => {
    if (entries.length > MOST_FILES || bytes > MOST_BYTES || path === temporary) return;
    const isOnTheWay = needed.some((wanted) => isInside(path, wanted));
    if (onlyNeeded && !isOnTheWay) return;
    const stats = existsSync(path) ? statSync(path) : undefined;
    if (stats?.isFile()) {
      bytes += stats.size;
      entries.push({ path, kind: 'file' });
    }
    const real = stats?.isDirectory() ? realpathSync(path) : undefined;
    if (!real || above.includes(real)) return;
    entries.push({ path, kind: 'folder' });
    const names = namesIn(path);
    if (path !== root && holdsPackages(path)) {
      // One link for each package, so that a tool's new cache lands in the copy.
      for (const name of names)
        if (!/^\.(cache|vite)/.test(name)) entries.push({ path: join(path, name), kind: 'link' });
      return;
    }
    const skips = !needed.includes(path) && (onlyNeeded || (path !== root && isDisposable(path)));
    for (const name of names) visit(join(path, name), [...above, real], skips);
  };
  visit(root, [], isSparing);
  return entries.length > MOST_FILES || bytes > MOST_BYTES ? undefined : entries;
}

function commonFolder(folder: string, paths: readonly string[]): string {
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
function pathsAbove(here: string, named: readonly string[]): string[] {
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

/** The text with the line ends of the user's own file, which their parser is known to take. */
function endingLike(own: string, text: string): string {
  const lines = own.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text;
  return own === '' || own.endsWith('\n') ? lines : lines.trimEnd();
}

export class FolderCopy {
  /** The working folder's copy. */
  readonly cwd: string;
  readonly #root: string;
  readonly #inputs: readonly string[];
  readonly #named: readonly string[];
  readonly #ownInput: string;

  /** Copies the working folder into `temporary`, with as much above it as `../` in a path needs. */
  constructor(
    private readonly temporary: string,
    inputPath: string,
    command: readonly string[],
  ) {
    const here = process.cwd();
    const named = pathsIn(command, here);
    const fromHere = resolve(here, inputPath);
    if (isAbsolute(inputPath) && !isInside(here, fromHere)) {
      throw new Failure(
        '--input-path must be relative: a solver that reads an absolute path cannot be led to a copy',
      );
    }
    // The solver may count the path from its own script.
    const fromScripts = named
      .filter((path) => statSync(path).isFile())
      .map((path) => resolve(dirname(path), inputPath));
    const existing = [fromHere, ...fromScripts].filter((path) => existsSync(path));
    this.#inputs = existing.length > 0 ? existing : [fromHere, ...fromScripts];
    if (this.#inputs.some((path) => statSync(path, { throwIfNoEntry: false })?.isDirectory())) {
      throw new Failure(`--input-path names a folder, not a file: ${printable(inputPath)}`);
    }

    const own = existing.find(
      (path) => statSync(path).isFile() && statSync(path).size < LARGEST_SOURCE,
    );
    this.#ownInput = own === undefined ? '' : readFileSync(own, 'latin1');

    const reached = [
      ...named,
      ...this.#inputs.map((path) => dirname(path)),
      ...pathsAbove(here, named),
    ];
    this.#root = commonFolder(here, reached);
    const needed = [here, ...named];
    this.#named = named;
    const entries =
      listEntries(this.#root, needed, temporary, false) ??
      (this.#root === here ? undefined : listEntries(this.#root, needed, temporary, true));
    if (!entries) {
      throw new Failure(
        'this folder is past the limit for a copy, 20,000 files or 512 MiB; run the command from a smaller one',
      );
    }
    this.cwd = this.#copyOf(here);
    for (const entry of entries) this.#copy(entry);
  }

  /** The command, with its absolute paths into the user's folder leading into the copy. */
  translate(command: readonly string[]): string[] {
    const here = process.cwd();
    const paths = [
      here + sep,
      ...this.#named.filter((path) => !isInside(here, path) && statSync(path).isFile()),
    ];
    const inCopy = (word: string, path: string): string =>
      word.split(path).join(this.#copyOf(path) + (path.endsWith(sep) ? sep : ''));
    return command.map((word) => (word === here ? this.cwd : paths.reduce(inCopy, word)));
  }

  supply(text: string): void {
    for (const path of this.#inputs.map((input) => this.#copyOf(input))) {
      mkdirSync(dirname(path), { recursive: true });
      if (!isInside(realpathSync(this.temporary), realpathSync(dirname(path)))) {
        throw new Failure('--input-path leads into installed packages, which are not copied');
      }
      rmSync(path, { force: true });
      writeFileSync(path, endingLike(this.#ownInput, text));
    }
  }

  #copyOf(path: string): string {
    return join(this.temporary, basename(this.#root), relative(this.#root, path));
  }

  #copy({ path, kind }: Entry): void {
    const copy = this.#copyOf(path);
    if (kind === 'folder') return void mkdirSync(copy, { recursive: true });
    if (kind === 'link' && statSync(path, { throwIfNoEntry: false })?.isDirectory())
      return symlinkSync(path, copy, 'junction');
    if (!existsSync(path)) return;
    copyFileSync(path, copy, constants.COPYFILE_FICLONE);
    // Build tools compare times.
    const { atime, mtime } = statSync(path);
    utimesSync(copy, atime, mtime);
  }
}
