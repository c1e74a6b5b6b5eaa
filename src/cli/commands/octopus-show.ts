import { setTimeout as sleep } from 'node:timers/promises';
import { plural } from '../../base/printable.js';
import type { Work } from '../../base/work.js';
import { formatGrid } from '../../octopus/grid.js';
import { runFully } from '../../octopus/solver.js';
import { frames, type Frame } from '../../render/frames.js';
import { digitOf, DIGITS, pictureOf } from '../../render/palette.js';
import { fitForFile } from '../../render/scale.js';
import { drawInTerminal } from '../../render/terminal.js';
import { drive } from '../drive.js';
import { EXIT, type Status } from '../exit.js';
import { readInput, withFile } from '../io/files.js';
import { canDrawLive, terminalRoom, withLiveScreen } from '../io/live-screen.js';
import { print } from '../io/output.js';
import { appendGif, appendPng, formatOf, type FilmFrame } from '../io/picture-file.js';
import { now } from '../io/progress.js';
import { writeWholeFile } from '../io/whole-file.js';
import { driveWithThreads } from '../threads/pool.js';

interface Options {
  readonly steps: bigint;
  readonly waves?: boolean;
  readonly output?: string;
}

function draw({ picture, step, wave, flashes }: Frame): string[] {
  const caption = `step ${step}${wave ? `, wave ${wave}` : ''}: ${plural(flashes, 'flash', 'flashes')} so far`;
  return [...drawInTerminal(picture, DIGITS, terminalRoom()), caption];
}

function animate(film: Iterable<Frame>): Promise<void> {
  return withLiveScreen(async (show) => {
    let due = now();
    for (const frame of film) {
      await sleep(Math.max(0, due - now()));
      show(draw(frame));
      due = now() + frame.duration;
    }
  });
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

function* forFile(film: Iterable<Frame>): Generator<FilmFrame, void, void> {
  for (const { picture, duration } of film) yield { picture: fitForFile(picture), duration };
}

export function run(
  named: string | undefined,
  { steps, waves = false, output }: Options,
): Promise<Status> {
  return withFile(named, {}, async (file) => {
    const format = output === undefined ? undefined : formatOf(output, ['.gif', '.png'], [file]);
    const { grid } = await readInput(file, 'octopus');
    const film = frames(grid, Number(steps), waves);
    if (output !== undefined) {
      await writeWholeFile(output, async (append) => {
        if (format === '.gif') return appendGif(append, forFile(film));
        const last = await driveWithThreads(grid, undefined, (pool) => runFully(grid, steps, pool));
        await appendPng(append, fitForFile(pictureOf(last.grid)));
      });
    } else if (canDrawLive()) {
      await animate(film);
    } else {
      await drive(each(film, Number(steps), printDigits));
    }
    return EXIT.ok;
  });
}
