import { inFlowOrder, type Block, type Exit, type Routine } from './blocks.js';
import { not, number, PLACE } from './expressions.js';
import { newScope, type Nested } from './nested.js';

/** A loop round a `switch`, with a case for each block. It can say any flow. */
export function dispatchLoop(routine: Routine): Nested[] {
  const loop = newScope('loop', routine.start);
  const aimAt = (id: number): Nested => ({
    kind: 'step',
    step: { kind: 'assign', to: PLACE, values: [number(id)], addresses: [] },
  });
  const goTo = (id: number): Nested[] => [
    aimAt(id),
    { kind: 'continue', scope: loop, isNamed: false },
  ];
  const order = inFlowOrder(routine);
  const codeOf = (exit: Exit, following: number | undefined): Nested[] => {
    const { values, next, addresses } = exit;
    const goOn = (id: number): Nested[] => (id === following ? [] : goTo(id));
    if (exit.kind === 'goto') return goOn(next[0]);
    if (exit.kind === 'switch') {
      const cases = next.map((id, at) => ({ value: exit.cases[at], body: goTo(id) }));
      return [{ kind: 'switch', scope: newScope('switch', 0), value: values[0], cases, addresses }];
    }
    if (exit.kind !== 'branch') return [{ kind: 'step', step: exit }];
    const side = next[0] === following ? 1 : 0;
    const test = side === 0 ? values[0] : not(values[0]);
    return [
      { kind: 'if', test, body: goTo(next[side]), otherwise: [], addresses },
      ...goOn(next[1 - side]),
    ];
  };
  const cases = order.map((id, at) => {
    const { statements, exit } = routine.blocks.get(id) as Block;
    return {
      value: id,
      body: [
        ...statements.map((step) => ({ kind: 'step', step }) as const),
        ...codeOf(exit, order[at + 1]),
      ],
    };
  });
  const dispatch: Nested = {
    kind: 'switch',
    scope: newScope('switch', 0),
    value: PLACE,
    cases,
    addresses: [],
  };
  return [aimAt(routine.start), { kind: 'loop', scope: loop, body: [dispatch] }];
}
