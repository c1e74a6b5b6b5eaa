import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { PART_1_STEPS } from '../../octopus/outcomes.js';
import { noSpoilers } from '../spoilers.js';
import { Slider } from '../widgets/controls.js';
import { darkScheme } from '../widgets/motion.js';
import { useSize } from '../widgets/use-size.js';
import { flashes, pageStart, span } from './chart-data.js';
import { landmark } from './landmark.js';
import { goTo, place, player } from './state.js';

const AXIS_WIDTH = 52;
const PADDING = { top: 20, right: 18 };

function makePlot(holder: HTMLElement, width: number, height: number): uPlot {
  const colour = (name: string): string => getComputedStyle(holder).getPropertyValue(name);
  const axis = {
    stroke: colour('--quiet'),
    grid: { stroke: colour('--line'), width: 1 },
    ticks: { show: false },
  };
  const compact = new Intl.NumberFormat('en', { notation: 'compact' });
  const stepLabels = (_: uPlot, steps: number[]): string[] =>
    steps.map((step) => String(pageStart.peek() + BigInt(Math.round(step))));
  const options: uPlot.Options = {
    width,
    height,
    padding: [PADDING.top, PADDING.right, 0, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: {
      x: { time: false, range: () => [0, span.peek()] },
      y: { range: (_, __, most) => [0, most || 1] },
    },
    axes: [
      {
        ...axis,
        size: 24,
        values: stepLabels,
        space: () => 40 + 7 * String(pageStart.peek()).length,
      },
      {
        ...axis,
        size: AXIS_WIDTH,
        space: 24,
        values: (_, counts) => counts.map((count) => compact.format(count)),
      },
    ],
    series: [
      {},
      {
        fill: colour('--accent'),
        width: 0,
        paths: uPlot.paths.bars?.({ size: [0.9] }),
        points: { show: false },
      },
    ],
  };
  return new uPlot(options, [[], []], holder);
}

function Marker({
  step,
  text,
  kind,
}: {
  step: bigint;
  text: string;
  kind: string;
}): JSX.Element | null {
  const share = Number(step - pageStart.value) / span.value;
  if (share < 0 || share > 1) return null;
  return (
    <div class={`marker ${kind}`} style={{ left: `${share * 100}%` }}>
      {text && <span>{text}</span>}
    </div>
  );
}

/** Flashes for each step. A slider lies over it, which makes it the timeline too. */
export function Chart(): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot | undefined>(undefined);
  const { width, height } = useSize(holder);
  const [{ step }, goal, counts] = [place.value, landmark.value, flashes.value];
  const offset = Number(step - pageStart.value);
  // The shape of the steps to come would give the sync away.
  const known = noSpoilers.value ? offset : counts.length;

  useEffect(() => {
    plot.current =
      holder.current && width > 0 ? makePlot(holder.current, width, height) : undefined;
    return () => plot.current?.destroy();
  }, [width, height, darkScheme.value]);
  useEffect(() => {
    const shown = counts.slice(0, known);
    plot.current?.setData([shown.map((_, at) => at + 1), shown]);
  }, [counts, known, width, height, darkScheme.value]);

  return (
    <div class="chart">
      <div
        ref={holder}
        class="plot"
        role="img"
        aria-label="A bar chart of the flashes in each step"
      />
      <div class="overlay" style={{ left: `${AXIS_WIDTH}px`, right: `${PADDING.right}px` }}>
        <Marker step={BigInt(PART_1_STEPS)} text="step 100" kind="hundred" />
        {goal && <Marker step={goal.step} text={goal.name} kind="landmark" />}
        {goal?.period && <Marker step={goal.step + goal.period} text="" kind="landmark" />}
        <Marker step={step} text="" kind="now" />
        <Slider
          label="Timeline"
          value={offset}
          most={span.value}
          onSlide={player.pausing((at) => goTo(pageStart.value + BigInt(at)))}
        />
      </div>
    </div>
  );
}
