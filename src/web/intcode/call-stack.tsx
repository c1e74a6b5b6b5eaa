import type { JSX } from 'preact';
import { shorten } from '../../base/printable.js';
import type { StackFrame } from '../../intcode/debugger/call-stack.js';
import { usePage } from '../page.js';

function Call({ frame }: { frame: StackFrame }): JSX.Element {
  const { intcode } = usePage();
  const symbols = intcode.symbols.value;
  const line = intcode.source.value?.spanAt(frame.address)?.line;
  return (
    <li>
      <b>{frame.entry === undefined ? 'main program' : symbols.functionName(frame.entry)}</b>{' '}
      <span class="quiet">{line ? `line ${line}` : `at ${frame.address}`}</span>
      {symbols
        .variablesOf(frame.entry)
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
        <Call key={depth} frame={frame} />
      ))}
      {frames.at(-1)?.entry !== undefined && <li class="quiet">and earlier calls</li>}
    </ol>
  );
}
