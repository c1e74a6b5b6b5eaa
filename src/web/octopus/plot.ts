import type uPlot from 'uplot';
import type { Size } from '../widgets/use-size.js';
import type { ChartModel } from './chart-data.js';
import 'uplot/dist/uPlot.min.css';

/** uPlot throws as it loads if the browser's language is no valid tag, as with the POSIX locale. */
export async function loadPlotter(): Promise<typeof uPlot> {
  try {
    Intl.getCanonicalLocales(navigator.language);
  } catch {
    Object.defineProperty(navigator, 'language', { value: 'en' });
  }
  return (await import('uplot')).default;
}

export const AXIS_WIDTH = 52;
export const PADDING = { top: 20, right: 18 };

export function makePlot(
  Plot: typeof uPlot,
  holder: HTMLElement,
  { width, height }: Size,
  { pageStart, span }: ChartModel,
): uPlot {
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
        paths: Plot.paths.bars?.({ size: [0.9] }),
        points: { show: false },
      },
    ],
  };
  return new Plot(options, [[], []], holder);
}
