// Where each stage puts its panes. Those that are closed leave their room to their neighbours.
import type { PaneName, StageKind } from '../workspace/layout.js';

export const TITLES: Readonly<Record<PaneName, string>> = {
  grid: 'Grid',
  step: 'Step',
  story: 'Cell',
  rules: 'Rules',
  edit: 'Starting grid',
  periods: 'Periods',
  chart: 'Flashes',
  memory: 'Memory',
  listing: 'Disassembly',
  console: 'Console',
  picture: 'Picture',
  source: 'Source',
  variables: 'Variables',
  calls: 'Calls',
  cell: 'Cell',
  explanation: 'Explanation',
  decompiled: 'Decompiled',
  plane: 'Plane',
  lanes: 'Lanes',
  controls: 'More controls',
};

export interface Group {
  readonly direction: 'row' | 'column';
  readonly parts: readonly Arrangement[];
}

/** `share` is its room beside its neighbours', until the user moves a divider. */
export type Arrangement = { readonly share: number } & (Group | { readonly pane: PaneName });

const pane = (name: PaneName, share: number): Arrangement => ({ pane: name, share });

function row(share: number, ...parts: Arrangement[]): Arrangement & Group {
  return { direction: 'row', parts, share };
}

function column(share: number, ...parts: Arrangement[]): Arrangement {
  return { direction: 'column', parts, share };
}

const INSIGHTS = column(62, pane('decompiled', 50), pane('explanation', 50));

// prettier-ignore
export const ARRANGEMENTS: Readonly<Record<StageKind, Arrangement & Group>> = {
  grid: row(1,
    pane('grid', 45),
    column(55,
      row(73,
        column(50, pane('step', 56), pane('rules', 44)),
        column(50, pane('story', 64), pane('edit', 36))),
      pane('chart', 27))),
  periods: row(1,
    pane('grid', 45),
    column(55,
      row(73,
        column(50, pane('step', 32), pane('story', 46), pane('rules', 22)),
        column(50, pane('periods', 64), pane('edit', 36))),
      pane('chart', 27))),
  'look-up': row(1,
    pane('memory', 76),
    INSIGHTS,
    column(24, pane('listing', 50), pane('console', 40), pane('calls', 30), pane('cell', 50))),
  text: row(1,
    pane('console', 62),
    INSIGHTS,
    column(38, pane('listing', 50), pane('memory', 50)),
    column(28, pane('calls', 50), pane('cell', 50))),
  drawing: row(1,
    pane('picture', 60),
    INSIGHTS,
    column(40, pane('listing', 50), pane('memory', 50), pane('console', 50)),
    column(28, pane('calls', 50), pane('cell', 50))),
  source: row(1,
    pane('source', 50),
    INSIGHTS,
    column(22, pane('variables', 50), pane('calls', 50), pane('cell', 60)),
    column(28, pane('console', 50), pane('memory', 50), pane('listing', 50))),
  'drawing source': row(1,
    pane('source', 42),
    INSIGHTS,
    column(38, pane('picture', 70), pane('console', 40)),
    column(20, pane('variables', 50), pane('calls', 50), pane('cell', 60)),
    column(26, pane('memory', 50), pane('listing', 50))),
  search: row(1, pane('plane', 34), pane('lanes', 66)),
};

/** What a phone gives its screen to. */
export const MAIN_PANES: Readonly<Record<StageKind, PaneName>> = {
  grid: 'grid',
  periods: 'grid',
  'look-up': 'memory',
  text: 'console',
  drawing: 'picture',
  source: 'source',
  'drawing source': 'picture',
  search: 'lanes',
};

export function panesIn(arrangement: Arrangement): PaneName[] {
  return 'pane' in arrangement ? [arrangement.pane] : arrangement.parts.flatMap(panesIn);
}

/** What a layout keeps its share under. */
export const keyOf = (arrangement: Arrangement): string => panesIn(arrangement).join('+');
