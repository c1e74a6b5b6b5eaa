import { setTimeout as sleep } from 'node:timers/promises';
import { grouped, plural } from '../../base/printable.js';
import type { Work } from '../../base/work.js';
import { formatGrid, type Grid } from '../../octopus/grid.js';
import type { Rules } from '../../octopus/rules.js';
import { runFully } from '../../octopus/solver.js';
import type { Checkpoint } from '../../octopus/timeline.js';
import { captionOfFrame, frames, type Frame } from '../../render/frames.js';
import { fittingScale, gridPainter } from '../../render/grid-picture.js';
import { drawGridAsSvg, MOST_SVG_CELLS } from '../../render/grid-svg.js';
import { digitOf, DIGITS, pictureOf } from '../../render/palette.js';
import { drawInTerminal } from '../../render/terminal.js';
import { drive } from '../drive.js';
import { EXIT, Failure, type Status } from '../exit.js';
import { readGrid, withFile, type ReadOptions } from '../files/read.js';
import { rulesFor, type RuleOptions } from '../grid-rules.js';
import { canDrawLive, terminalRoom, withLiveScreen } from '../terminal/live-screen.js';
import { note, print } from '../terminal/output.js';
import { appendGif, appendPng, formatOf, type FilmFrame } from '../files/picture-file.js';
import { now } from '../terminal/progress.js';
import { writeWholeFile } from '../files/whole-file.js';
import { driveWithThreads } from '../threads/pool.js';

interface Options extends RuleOptions, ReadOptions {
  readonly from?: bigint;
  readonly steps?: bigint;
  readonly waves?: boolean;
  readonly wave?: number;
  readonly scale?: number;
  readonly fps?: number;
  readonly output?: string;
}

const USUAL_STEPS = 100n;
// At this pace even a grid that flashes every second step stays under three flashes a second.
const STEP_MS = 180;
const WAVE_MS = 90;
const MOST_PIXELS_A_SIDE = 8192;

const durationOf = ({ wave }: Frame, fps: number | undefined): number =>
  fps ? 1000 / fps : wave > 0 ? WAVE_MS : STEP_MS;

async function skipTo(step: bigint, start: Grid, rules: Rules): Promise<Checkpoint> {
  if (step === 0n) return { step, flashes: 0n, grid: start };
  const { flashes, grid } = await driveWithThreads(start, undefined, (pool) =>
    runFully(start, step, { rules, pool }),
  );
  return { step, flashes, grid };
}

function animate(film: Iterable<Frame>, rules: Rules, fps: number | undefined): Promise<void> {
  return withLiveScreen(async (show) => {
    let due = now();
    for (const frame of film) {
      await sleep(Math.max(0, due - now()));
      const caption = `${captionOfFrame(frame, rules)}: ${plural(frame.flashes, 'flash', 'flashes')} so far`;
      show([...drawInTerminal(frame.picture, DIGITS, terminalRoom()), caption]);
      due = now() + durationOf(frame, fps);
    }
  });
}

/** A last wave that charges no cell leaves the digits as the step ends, so the two are printed as one. */
function* printDigits(film: Iterable<Frame>, from: bigint, isLabelled: boolean): Work<void> {
  let held: { label: string; digits: string } | undefined;
  for (const { picture, step, wave } of film) {
    if (step === from) continue;
    const digits = formatGrid({ ...picture, energy: picture.shades.map(digitOf) });
    const isSame = wave === 0 && held?.digits === digits;
    if (held && !isSame) print(`${held.label}:\n${held.digits}\n`);
    const label = isSame
      ? `${held?.label}, and the end`
      : `Step ${step}, ${wave > 0 ? `wave ${wave}` : 'the end'}`;
    held = wave > 0 ? { label, digits } : undefined;
    if (!held) print(`${isLabelled ? `${label}:\n` : ''}${digits}\n`);
    yield { task: 'drawing', done: Number(step - from) };
  }
}

async function stillAt(
  step: bigint,
  wave: number | undefined,
  grid: Grid,
  rules: Rules,
): Promise<Frame> {
  if (wave === undefined) {
    const { grid: after, flashes } = await skipTo(step, grid, rules);
    return { picture: pictureOf(after), step, wave: 0, flashes };
  }
  let waves = 0;
  for (const frame of step > 0n
    ? frames(await skipTo(step - 1n, grid, rules), 1n, rules, true)
    : []) {
    if (frame.wave === wave) return frame;
    waves = Math.max(waves, frame.wave);
  }
  throw new Failure(`step ${step} has ${plural(waves, 'wave')}, so there is no wave ${wave}`);
}

async function writeFile(
  output: string,
  format: '.gif' | '.png' | '.svg',
  grid: Grid,
  rules: Rules,
  options: Options,
): Promise<void> {
  const { from = 0n, waves = false, wave, fps, scale = fittingScale(grid) } = options;
  // Someone who names only where to start wants a still of that step.
  const steps =
    options.steps ?? (format !== '.gif' && options.from !== undefined ? 0n : USUAL_STEPS);
  if (format === '.svg' && grid.energy.length > MOST_SVG_CELLS)
    throw new Failure(
      `an SVG holds up to ${grouped(MOST_SVG_CELLS)} cells; write a .png of this grid`,
    );
  if (format !== '.svg' && (scale ?? 0) * Math.max(grid.width, grid.height) > MOST_PIXELS_A_SIDE)
    throw new Failure(
      `--scale ${scale} would pass the limit of ${grouped(MOST_PIXELS_A_SIDE)} pixels a side`,
    );

  await writeWholeFile(output, async (append) => {
    if (format === '.gif') {
      const paint = gridPainter(
        scale,
        captionOfFrame({ step: from + steps, wave: waves ? grid.energy.length : 0 }, rules),
      );
      const start = await skipTo(from, grid, rules);
      const film = function* (): Generator<FilmFrame, void, void> {
        for (const frame of frames(start, steps, rules, waves))
          yield {
            picture: paint(frame.picture, captionOfFrame(frame, rules)),
            duration: durationOf(frame, fps),
          };
      };
      return appendGif(append, film());
    }
    const frame = await stillAt(from + steps, wave, grid, rules);
    const caption = captionOfFrame(frame, rules);
    if (format === '.png')
      return appendPng(append, gridPainter(scale, caption)(frame.picture, caption));
    append(Buffer.from(drawGridAsSvg(frame.picture, caption, options.scale)));
  });
}

export function run(named: string | undefined, options: Options): Promise<Status> {
  return withFile(named, {}, async (file) => {
    const { from = 0n, steps = USUAL_STEPS, waves = false, output } = options;
    const format =
      output === undefined ? undefined : formatOf(output, ['.gif', '.png', '.svg'], [file]);
    const isStill = format === '.png' || format === '.svg';
    if (options.wave !== undefined && !isStill)
      throw new Failure('--wave picks the wave for a .png or an .svg; --waves shows them all');
    if (options.scale !== undefined && !format)
      throw new Failure('--scale is for a picture file; name one with -o');
    if (isStill && (waves || options.fps))
      note('--waves and --fps are for a .gif; a still shows one wave with --wave N');
    const grid = await readGrid(file, options);
    const rules = rulesFor(grid, options);
    if (output !== undefined && format) await writeFile(output, format, grid, rules, options);
    else {
      const film = frames(await skipTo(from, grid, rules), steps, rules, waves);
      await (canDrawLive()
        ? animate(film, rules, options.fps)
        : drive(printDigits(film, from, waves)));
    }
    return EXIT.ok;
  });
}
