// Rules other than the puzzle's: which grids they suit, and what they are called.
import type { Size } from './grid.js';
import type { Rules } from './rules.js';

/** Below this, a cell of a wrapped grid would be its own neighbour, or another's twice. */
const SHORTEST_WRAPPED_SIDE = 3;

export const TOO_SMALL_TO_WRAP = `a wrapped grid needs at least ${SHORTEST_WRAPPED_SIDE} cells a side`;

export const suits = ({ wrap }: Rules, { width, height }: Size): boolean =>
  !wrap || Math.min(width, height) >= SHORTEST_WRAPPED_SIDE;

export const isPuzzleRules = ({ wrap, neighbours }: Rules): boolean => !wrap && neighbours === 8;

/** Such as "wrapped, 4 neighbours". It is empty for the puzzle's rules. */
export const describeRules = ({ wrap, neighbours }: Rules): string =>
  [wrap && 'wrapped', neighbours === 4 && '4 neighbours'].filter(Boolean).join(', ');
