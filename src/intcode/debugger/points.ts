// Breakpoints and watched cells. A session holds both as addresses.
import type { SourceMap } from '../assembly/source-map.js';
import type { Pause } from './replay.js';
import type { Session } from './session.js';

export type PointKind = 'breakpoints' | 'watchpoints';

export function withPointToggled(session: Session, kind: PointKind, address: number): Session {
  const points = session[kind];
  const others = points.filter((point) => point !== address);
  return { ...session, [kind]: points.includes(address) ? others : [...points, address] };
}

/** False if the point that paused a run has been removed since. */
export function isStillSet({ breakpoints, watchpoints }: Session, pause: Pause): boolean {
  if (pause.status === 'breakpoint') return breakpoints.includes(pause.address);
  return pause.status !== 'watchpoint' || watchpoints.includes(pause.address);
}

/**
 * The address for a breakpoint on a line: the first code from there on. If that statement has a
 * breakpoint already, on any of its instructions, it is that one's address.
 */
export function breakpointForLine(
  { breakpoints }: Session,
  source: SourceMap,
  line: number,
): number | undefined {
  const statement = source.codeFrom(line);
  if (!statement) return undefined;
  return breakpoints.find((point) => source.spanAt(point) === statement) ?? statement.address;
}
