// Breakpoints and watched cells. A session holds both as addresses.
import { InputError } from '../../input/errors.js';
import type { Symbols } from '../analysis/symbols.js';
import type { SourceMap } from '../assembly/source-map.js';
import { valueOf, type Viewpoint } from './query.js';
import { readCondition } from './read-query.js';
import type { Pause } from './replay.js';
import type { Session } from './session.js';

export type PointKind = 'breakpoints' | 'watchpoints';

export function withPointToggled(session: Session, kind: PointKind, address: number): Session {
  const points = session[kind];
  const others = points.filter((point) => point !== address);
  if (!points.includes(address)) return { ...session, [kind]: [...points, address] };
  const cleared = kind === 'breakpoints' ? withCondition(session, address, '') : session;
  return { ...cleared, [kind]: others };
}

/** Sets a breakpoint too, if there is none. An empty text removes only the condition. */
export function withCondition(session: Session, address: number, text: string): Session {
  const others = Object.entries(session.conditions ?? {}).filter(([at]) => Number(at) !== address);
  const all = text === '' ? others : [...others, [address, text]];
  return {
    ...session,
    breakpoints: [...new Set([...session.breakpoints, address])],
    conditions: all.length > 0 ? Object.fromEntries(all) : undefined,
  };
}

/** A point in a host's own list, where several may share an address. */
export interface Point {
  readonly kind: PointKind;
  readonly address: number;
  readonly condition?: string | undefined;
}

/** The session with these points and no others. */
export function withPoints(session: Session, points: readonly Point[]): Session {
  const addressesOf = (kind: PointKind): number[] => [
    ...new Set(points.filter((point) => point.kind === kind).map(({ address }) => address)),
  ];
  const breakpoints = addressesOf('breakpoints');
  const conditions: Record<number, string> = {};
  for (const address of breakpoints) {
    const texts = points
      .filter((point) => point.kind === 'breakpoints' && point.address === address)
      .map(({ condition }) => condition);
    if (texts.every(Boolean)) conditions[address] = texts.join(' || ');
  }
  return { ...session, breakpoints, conditions, watchpoints: addressesOf('watchpoints') };
}

function trueIfInDoubt<Result>(work: () => Result): Result | true {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return true;
    throw error;
  }
}

/** A condition that cannot be read or worked out counts as met, so that the user comes to see why. */
export function testOf(
  condition: string,
  address: number,
  symbols: Symbols,
): (machine: Viewpoint) => boolean {
  const query = trueIfInDoubt(() => readCondition(condition, { symbols, address }));
  return (machine) => query === true || trueIfInDoubt(() => valueOf(query, machine) !== 0);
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
