import { extname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { plural } from '../../base/printable.js';
import type { Work } from '../../base/work.js';
import { formatGrid, type Grid } from '../../octopus/grid.js';
import { runFully } from '../../octopus/solver.js';
import { frames, type Frame } from '../../render/frames.js';
import { digitOf, pictureOf } from '../../render/palette.js';
import { drawInTerminal } from '../../render/terminal.js';
import { drive } from '../drive.js';
import { EXIT, Failure, type Status } from '../exit.js';
import { withCleanUp } from '../io/clean-up.js';
import { hasColour } from '../io/colours.js';
import { readInput, withFile } from '../io/files.js';
import { print } from '../io/output.js';
import { now } from '../io/progress.js';
import { isTerminal, STDOUT } from '../io/streams.js';
import { isSameFile, writeWholeFile } from '../io/whole-file.js';
import { driveWithThreads } from '../threads/pool.js';

interface Options {
  readonly steps: bigint;
  readonly waves?: boolean;
  readonly output?: string;
}

const ENTER_SCREEN = '\x1b[?1049h\x1b[?25l';
const LEAVE_SCREEN = '\x1b[0m\x1b[?25h\x1b[?1049l';
const HOME = '\x1b[H';
const CLEAR_LINE = '\x1b[K';
const CLEAR_BELOW = '\x1b[J';

function draw({ picture, step, wave, flashes }: Frame): string[] {
  const { columns, rows } = process.stdout;
  const depth = hasColour ? Math.max(8, process.stdout.getColorDepth()) : 1;
  const screen = { columns: (columns || 80) - 1, rows: Math.max(1, (rows || 24) - 2), depth };
  const caption = `step ${step}${wave ? `, wave ${wave}` : ''}: ${plural(flashes, 'flash', 'flashes')} so far`;
  return [...drawInTerminal(picture, screen), caption];
}

async function animate(film: Iterable<Frame>): Promise<void> {
  let lines: string[] = [];
  print(ENTER_SCREEN);
  await withCleanUp(
    // The last picture stays, on the screen that the user gets back.
    () => print(`${LEAVE_SCREEN}${lines.join('\n')}\n`),
    async () => {
      let due = now();
      for (const frame of film) {
        await sleep(Math.max(0, due - now()));
        lines = draw(frame);
        print(HOME + lines.join(`${CLEAR_LINE}\n`) + CLEAR_BELOW);
        due = now() + frame.duration;
      }
    },
  );
}

function* each(film: Iterable<Frame>, total: number, use: (frame: Frame) => void): Work<void> {
  for (const frame of film) {
    use(frame);
    yield { task: 'drawing', done: frame.step, total };
  }
}

function printDigits({ picture: { width, height, shades }, step }: Frame): void {
  if (step > 0) print(`${formatGrid({ width, height, energy: shades.map(digitOf) })}\n`);
}

async function writePng(
  grid: Grid,
  steps: bigint,
  append: (bytes: Uint8Array) => void,
): Promise<void> {
  const { encodePng } = await import('../../render/png.js');
  const last = await driveWithThreads(grid, undefined, (pool) => runFully(grid, steps, pool));
  append(encodePng(pictureOf(last.grid)));
}

async function writeGif(
  film: Iterable<Frame>,
  steps: number,
  append: (bytes: Uint8Array) => void,
): Promise<void> {
  const gif = new (await import('../../render/gif.js')).GifWriter();
  await drive(each(film, steps, (frame) => append(gif.frame(frame))));
  append(gif.end());
}

export function run(
  named: string | undefined,
  { steps, waves = false, output }: Options,
): Promise<Status> {
  return withFile(named, {}, async (file) => {
    const format = output === undefined ? undefined : extname(output).toLowerCase();
    if (format !== undefined && format !== '.gif' && format !== '.png') {
      throw new Failure('the name after -o must end in .gif or .png');
    }
    if (output !== undefined && isSameFile(file, output))
      throw new Failure('-o names the input itself; choose another name');
    const { grid } = await readInput(file, 'octopus');
    const film = frames(grid, Number(steps), waves);
    if (output !== undefined) {
      await writeWholeFile(output, (append) =>
        format === '.png' ? writePng(grid, steps, append) : writeGif(film, Number(steps), append),
      );
    } else if (isTerminal(STDOUT) && process.env.TERM !== 'dumb') {
      await animate(film);
    } else {
      await drive(each(film, Number(steps), printDigits));
    }
    return EXIT.ok;
  });
}
