// The shape of a routine's graph: which blocks lie on every way to which others, and where its loops are.
import { inFlowOrder, predecessorsIn, type Block, type Routine } from './blocks.js';

export interface Shape {
  /** The blocks in flow order. All else names them by their place in this. */
  readonly ids: readonly number[];
  readonly placeOf: ReadonlyMap<number, number>;
  /** The last block that lies on every way to each. */
  readonly dominator: readonly number[];
  /** How many ways lead to each, apart from those that close a loop. */
  readonly waysIn: readonly number[];
  /** The head of the innermost loop that each is in, or -1. A head is in its own. */
  readonly loop: readonly number[];
  /** For a loop's head, that of the loop around it, or -1. */
  readonly outerLoop: readonly number[];
}

/** Past these, no copy is tried. */
const MOST = { blocks: 300, statementsCopied: 3 };

/** By the method of Cooper, Harvey and Kennedy. One pass is enough where each loop has one way in. */
function dominatorsOf(earlier: readonly (readonly number[])[]): number[] {
  const dominator = earlier.map(() => 0);
  const common = (first: number, second: number): number => {
    let a = first;
    let b = second;
    while (a !== b) {
      if (a > b) a = dominator[a];
      else b = dominator[b];
    }
    return a;
  };
  for (let place = 1; place < earlier.length; place++)
    dominator[place] = earlier[place].reduce(common);
  return dominator;
}

/** Undefined if a loop can be entered in more than one place, which no `while` can say. */
export function shapeOf(routine: Routine): Shape | undefined {
  const ids = inFlowOrder(routine);
  const placeOf = new Map(ids.map((id, place) => [id, place]));
  const predecessors = predecessorsIn(routine);
  const before = ids.map((id) =>
    (predecessors.get(id) ?? []).map((each) => placeOf.get(each) as number),
  );
  const earlier = before.map((places, place) => places.filter((each) => each < place));
  const dominator = dominatorsOf(earlier);

  const loop = ids.map(() => -1);
  const outerLoop = ids.map(() => -1);
  const outermost = (place: number): number => {
    let head = loop[place] < 0 ? place : loop[place];
    while (outerLoop[head] >= 0) head = outerLoop[head];
    return head;
  };
  // Inner loops come later in the order, so they are found first.
  for (let head = ids.length - 1; head >= 0; head--) {
    const pending = before[head].filter((each) => each >= head);
    if (pending.length > 0) loop[head] = head;
    for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
      const place = outermost(next);
      if (place < head) return undefined;
      if (place === head) continue;
      if (loop[place] < 0) loop[place] = head;
      else outerLoop[place] = head;
      for (const each of earlier[place]) pending.push(each);
    }
  }
  return { ids, placeOf, dominator, waysIn: earlier.map(({ length }) => length), loop, outerLoop };
}

/** A second way into a loop often goes through a short block. With a copy of that, it leads to the loop's head. */
export function shapeAfterCopying(routine: Routine): Shape | undefined {
  const { blocks } = routine;
  if (blocks.size > MOST.blocks) return undefined;
  const copy = Math.min(0, ...blocks.keys()) - 1;
  for (const [id, predecessors] of predecessorsIn(routine)) {
    const original = blocks.get(id) as Block;
    if (predecessors.length < 2 || original.statements.length > MOST.statementsCopied) continue;
    for (const from of predecessors) {
      const block = blocks.get(from) as Block;
      const { exit } = block;
      blocks.set(copy, { ...original });
      block.exit = { ...exit, next: exit.next.map((next) => (next === id ? copy : next)) };
      const shape = shapeOf(routine);
      if (shape) return shape;
      block.exit = exit;
      blocks.delete(copy);
    }
  }
  return undefined;
}
