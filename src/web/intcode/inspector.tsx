import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { grouped } from '../../base/printable.js';
import type { Writer } from '../../intcode/debugger/debugger.js';
import { describePlan } from '../../intcode/machine/wording.js';
import { Button, IntegerField, Panel } from '../widgets/controls.js';
import {
  editCell,
  lastWriter,
  machine,
  running,
  seek,
  select,
  selected,
  session,
  togglePoint,
} from './state.js';

function WriterNote({ writer }: { writer: Writer }): JSX.Element {
  if (writer.by === 'nothing') return <p>Nothing has written this cell yet.</p>;
  if (writer.by === 'edit') return <p>You set it after step {grouped(writer.step)}.</p>;
  return (
    <p>
      Step {grouped(writer.step)}, the instruction at {writer.plan.address}:{' '}
      {describePlan(writer.plan)}. <Button onClick={() => seek(writer.step - 1)}>Go there</Button>
    </p>
  );
}

function Points({
  kind,
  name,
}: {
  kind: 'breakpoints' | 'watchpoints';
  name: string;
}): JSX.Element {
  return (
    <>
      {session.value[kind].slice(0, 50).map((address) => (
        <Button
          key={address}
          label={`Remove ${name} ${address}`}
          onClick={() => togglePoint(kind, address)}
        >
          {name} {address} ×
        </Button>
      ))}
    </>
  );
}

export function Inspector(): JSX.Element {
  const [address, state, { breakpoints, watchpoints, edits }] = [
    selected.value,
    machine.value,
    session.value,
  ];
  const [writer, setWriter] = useState<Writer | undefined>(undefined);
  useEffect(() => setWriter(undefined), [address, state?.steps, edits.length]);

  return (
    <Panel title="Cell" class="inspector">
      <div class="bar">
        <IntegerField
          label="Address"
          least={0}
          most={Number.MAX_SAFE_INTEGER}
          value={address}
          onCommit={(value) => select(Number(value))}
        />
        {address !== undefined && (
          <IntegerField
            wide
            label="Value"
            value={state?.cells[address - state.origin]}
            onCommit={(value) => editCell(address, value)}
          />
        )}
      </div>
      {address === undefined ? (
        <p class="quiet">
          Select a cell to edit it, watch it, or ask what wrote it. Click an instruction's address
          for a breakpoint.
        </p>
      ) : (
        <div class="bar">
          <Button
            pressed={watchpoints.includes(address)}
            onClick={() => togglePoint('watchpoints', address)}
          >
            Watch
          </Button>
          <Button
            pressed={breakpoints.includes(address)}
            onClick={() => togglePoint('breakpoints', address)}
          >
            Break here
          </Button>
          <Button
            disabled={running.value}
            onClick={async () => setWriter(await lastWriter(address))}
          >
            What wrote it?
          </Button>
          <Button onClick={() => select(undefined)}>Deselect</Button>
        </div>
      )}
      <div aria-live="polite">{writer && <WriterNote writer={writer} />}</div>
      <div class="bar points">
        <Points kind="breakpoints" name="break" />
        <Points kind="watchpoints" name="watch" />
      </div>
    </Panel>
  );
}
