// Which stage a workspace gets, by what its input is.
import type { SourceInput } from '../../intcode/assembly/source-input.js';
import { isFromLaterDay } from '../../intcode/day2/not-day2.js';
import type { Workspace } from './document.js';
import { FIRST_LAYOUTS, withPaneShown } from './layout.js';
import type { Layout, PaneName, StageKind } from './layout.js';
import { programOf } from './reading.js';

/** Finding out takes a short run. */
const talkers = new WeakMap<SourceInput, boolean>();

export function hasInputOrOutput({ program }: Workspace): boolean {
  const input = programOf(program);
  const talks =
    talkers.get(input) ?? (input.source?.hasInputOrOutput || isFromLaterDay(input.program));
  talkers.set(input, talks);
  return talks;
}

export function stageOf(workspace: Workspace): StageKind {
  const { view, octopus, draft, program, session } = workspace;
  if (view === 'search') return 'search';
  if (view === 'octopus') return octopus.showsPeriods ? 'periods' : 'grid';
  const isSource = draft ? draft.isSource : programOf(program).source;
  if (session.device) return isSource ? 'drawing source' : 'drawing';
  if (isSource) return 'source';
  return hasInputOrOutput(workspace) ? 'text' : 'look-up';
}

export function layoutOf(workspace: Workspace): Layout {
  const stage = stageOf(workspace);
  return workspace.settings.layouts[stage] ?? FIRST_LAYOUTS[stage];
}

export function withLayout(workspace: Workspace, update: (layout: Layout) => Layout): Workspace {
  const { settings } = workspace;
  const layouts = { ...settings.layouts, [stageOf(workspace)]: update(layoutOf(workspace)) };
  return { ...workspace, settings: { ...settings, layouts } };
}

/** Opens the pane that tells of what the user has just done, unless they have maximised another. */
export function withPaneBeside(workspace: Workspace, pane: PaneName): Workspace {
  const { maximised, latest } = layoutOf(workspace);
  if (maximised || latest === pane) return workspace;
  return withLayout(workspace, (layout) => withPaneShown(layout, pane));
}
