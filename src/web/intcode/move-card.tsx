// The next instruction, drawn out: opcode, parameters, the cells that they name, result and write.
import type { ComponentChildren, JSX } from 'preact';
import { shorten } from '../../base/printable.js';
import type { Value } from '../../base/value.js';
import { IMMEDIATE, RELATIVE, type Mnemonic } from '../../intcode/machine/instructions.js';
import type { LookUp, Plan } from '../../intcode/machine/plan.js';
import { describePlan, describeStop } from '../../intcode/machine/wording.js';
import { hasReached, type Phase } from './phases.js';
import { machine, pause, phase, running } from './state.js';

const SIGNS: Partial<Record<Mnemonic, string>> = { add: '+', mul: '×', lt: '<', eq: '=' };
const MEANINGS: Readonly<Record<Mnemonic, string>> = {
  add: 'add',
  mul: 'multiply',
  in: 'input',
  out: 'output',
  jnz: 'jump if not 0',
  jz: 'jump if 0',
  lt: 'less than',
  eq: 'equals',
  arb: 'move the base',
  halt: 'halt',
};
const short = (value: Value): string => shorten(String(value), 16);

function Chip(props: {
  tone: string;
  from: Phase;
  caption: string;
  children: ComponentChildren;
}): JSX.Element {
  const state = !hasReached(phase.value, props.from)
    ? 'ahead'
    : phase.value === props.from
      ? 'current'
      : '';
  return (
    <span class={`chip ${props.tone} ${state}`}>
      <small>{props.caption}</small>
      {props.children}
    </span>
  );
}

function Chain({
  plan,
  index,
  lookUp,
  tone,
}: {
  plan: Plan;
  index: number;
  lookUp: LookUp;
  tone: string;
}): JSX.Element {
  const from = tone === 'written' ? 'write' : 'look-ups';
  const caption =
    lookUp.mode === IMMEDIATE
      ? 'value'
      : lookUp.mode === RELATIVE
        ? `base ${short(plan.base)} +`
        : 'address';
  return (
    <span class="chain">
      <Chip tone={tone} from="parameters" caption={caption}>
        {short(plan.parameters[index])}
      </Chip>
      {lookUp.mode !== IMMEDIATE && (
        <>
          <span class={hasReached(phase.value, from) ? '' : 'ahead'}>→</span>
          <Chip tone={`${tone} solid`} from={from} caption={`cell ${lookUp.address}`}>
            {short(lookUp.value)}
          </Chip>
        </>
      )}
    </span>
  );
}

function Diagram({ plan }: { plan: Plan }): JSX.Element {
  const { mnemonic } = plan.instruction.operation;
  const { reads, write } = plan;
  const [a, b] = reads.map(({ value }) => short(value));
  return (
    <div class="diagram" aria-hidden="true">
      <Chip tone="opcode solid" from="opcode" caption={`opcode ${short(plan.word)}`}>
        {MEANINGS[mnemonic]}
      </Chip>
      {reads.map((lookUp, index) => (
        <Chain key={index} plan={plan} index={index} lookUp={lookUp} tone={`read-${index}`} />
      ))}
      {write && (
        <>
          <Chip
            tone="plain"
            from="result"
            caption={SIGNS[mnemonic] ? `${a} ${SIGNS[mnemonic]} ${b}` : 'input'}
          >
            {short(write.value)}
          </Chip>
          <Chain plan={plan} index={plan.parameters.length - 1} lookUp={write} tone="written" />
        </>
      )}
    </div>
  );
}

function status(): string {
  const [state, paused] = [machine.value, pause.value];
  if (!state || running.value) return 'running…';
  if (state.stop?.status === 'halted')
    return `${describeStop(state.stop)}, with ${short(state.cell0)} in cell 0`;
  if (state.stop) return describeStop(state.stop);
  if (paused?.status === 'breakpoint') return `paused at the breakpoint on ${paused.address}`;
  if (paused?.status === 'watchpoint') return `paused after a write to cell ${paused.address}`;
  return paused?.status === 'limit'
    ? describeStop(paused)
    : `next, at address ${state.pointer}${phase.value ? `: the ${phase.value}` : ''}`;
}

export function MoveCard(): JSX.Element {
  const plan = running.value ? undefined : machine.value?.plan;
  return (
    <div class="move-card">
      <div aria-live="polite">
        <p class={plan ? 'quiet status' : 'sentence status'}>{status()}</p>
        {plan && <p class="sentence">{describePlan(plan)}</p>}
      </div>
      {plan && <Diagram plan={plan} />}
    </div>
  );
}
