// Simpler graphs that do the same.
import {
  goto,
  inFlowOrder,
  predecessorsIn,
  type Block,
  type Exit,
  type Routine,
} from './blocks.js';
import { canBeDropped, not, valueOf, within, type Expression } from './expressions.js';

/** Past this, a joined condition is harder to read than two. */
const MOST_PARTS = 40;

const blockAt = ({ blocks }: Routine, id: number): Block => blocks.get(id) as Block;

/** Where a block leads, past any that do nothing. */
function beyondEmpty(routine: Routine, start: number): number {
  const seen = new Set<number>();
  let id = start;
  for (
    let block = blockAt(routine, id);
    block.statements.length === 0 && block.exit.kind === 'goto' && !seen.has(id);
    block = blockAt(routine, id)
  ) {
    seen.add(id);
    [id] = block.exit.next;
  }
  return id;
}

/** A branch that can only go one way. */
function settled(exit: Exit): Exit {
  if (exit.kind !== 'branch') return exit;
  const known = valueOf(exit.values[0]);
  const isMoot = exit.next[0] === exit.next[1] && canBeDropped(exit.values[0]);
  return known !== undefined || isMoot
    ? goto(exit.next[known === 0 ? 1 : 0], exit.addresses)
    : exit;
}

function dropUnreached(routine: Routine): void {
  const reached = new Set(inFlowOrder(routine));
  for (const id of routine.blocks.keys()) if (!reached.has(id)) routine.blocks.delete(id);
}

function joinRows(routine: Routine): void {
  const predecessors = predecessorsIn(routine);
  const isOnlyWay = (id: number): boolean =>
    id !== routine.start && predecessors.get(id)?.length === 1;
  for (const id of inFlowOrder(routine)) {
    const block = routine.blocks.get(id);
    while (block?.exit.kind === 'goto' && isOnlyWay(block.exit.next[0])) {
      const [next] = block.exit.next;
      const { statements, exit } = blockAt(routine, next);
      for (const statement of statements) block.statements.push(statement);
      block.exit = exit;
      routine.blocks.delete(next);
    }
  }
}

/** Skips empty blocks, and joins those that always run in a row. */
export function tidy(routine: Routine): void {
  dropUnreached(routine);
  joinRows(routine);
  routine.start = beyondEmpty(routine, routine.start);
  for (const block of routine.blocks.values())
    block.exit = settled({
      ...block.exit,
      next: block.exit.next.map((id) => beyondEmpty(routine, id)),
    });
  dropUnreached(routine);
  joinRows(routine);
}

/** Gives each way to a bare return its own, so that a result can be returned where it is worked out. */
export function returnEarly(routine: Routine): void {
  const isBareEnd = ({ statements, exit }: Block): boolean =>
    statements.length === 0 && exit.next.length === 0 && exit.values.length > 0;
  let freeId = [...routine.blocks.keys()].reduce((least, id) => Math.min(least, id), 0);
  const ownCopyOf = (id: number): number => {
    if (!isBareEnd(blockAt(routine, id))) return id;
    routine.blocks.set(--freeId, { statements: [], exit: blockAt(routine, id).exit });
    return freeId;
  };
  for (const block of [...routine.blocks.values()])
    block.exit = { ...block.exit, next: block.exit.next.map(ownCopyOf) };
  tidy(routine);
}

/** Two tests in a row that share a way out become one, with `&&` or `||`. */
export function joinConditions(routine: Routine): void {
  const predecessors = predecessorsIn(routine);
  const joinedAt = ({ exit }: Block, side: number): Exit | undefined => {
    if (exit.kind !== 'branch') return undefined;
    const id = exit.next[side];
    const shared = exit.next[1 - side];
    const second = blockAt(routine, id);
    const isBare = second.statements.length === 0 && second.exit.kind === 'branch';
    if (!isBare || id === routine.start || predecessors.get(id)?.length !== 1) return undefined;
    const sharedSide = second.exit.next.indexOf(shared);
    if (sharedSide < 0) return undefined;

    const toSecond = side === 0 ? exit.values[0] : not(exit.values[0]);
    const onward = sharedSide === 1 ? second.exit.values[0] : not(second.exit.values[0]);
    const both: Expression = { kind: '&&', parts: [toSecond, onward] };
    if (within(both).length > MOST_PARTS) return undefined;
    predecessors.get(shared)?.pop();
    routine.blocks.delete(id);
    const addresses = [...exit.addresses, ...second.exit.addresses];
    return {
      kind: 'branch',
      values: [both],
      next: [second.exit.next[1 - sharedSide], shared],
      addresses,
    };
  };
  for (const id of inFlowOrder(routine).reverse()) {
    const block = blockAt(routine, id);
    for (let joined; (joined = joinedAt(block, 0) ?? joinedAt(block, 1));) block.exit = joined;
  }
}
