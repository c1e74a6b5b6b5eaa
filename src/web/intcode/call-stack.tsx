import type { JSX } from 'preact';
import { shorten } from '../../base/printable.js';
import type { StackFrame } from '../../intcode/debugger/call-stack.js';
import { usePage } from '../page.js';
import { nameOfFunction, variablesOf } from './names.js';

function Frame({ frame }: { frame: StackFrame }): JSX.Element {
  const { intcode } = usePage();
  const source = intcode.source.value;
  const line = source?.spanAt(frame.address)?.line;
  return (
    <li>
      <b>{nameOfFunction(frame, source)}</b>{' '}
      <span class="quiet">{line ? `line ${line}` : `at ${frame.address}`}</span>
      {variablesOf(frame, source)
        .slice(0, frame.cells.length)
        .map((name, index) => (
          <button
            key={name}
            type="button"
            title="Select this cell"
            onClick={() => intcode.select(frame.start + 1 + index)}
          >
            {name} = {shorten(String(frame.cells[index]), 12)}
          </button>
        ))}
    </li>
  );
}

export function CallStack(): JSX.Element | null {
  const { intcode } = usePage();
  const frames = intcode.view.value?.calls.frames ?? [];
  if (intcode.running.value || frames[0]?.entry === undefined) return null;
  return (
    <ol class="call-stack" aria-label="Call stack">
      {frames.map((frame, depth) => (
        <Frame key={depth} frame={frame} />
      ))}
      {frames.at(-1)?.entry !== undefined && <li class="quiet">and earlier calls</li>}
    </ol>
  );
}
