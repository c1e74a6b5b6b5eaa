import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { isCode } from '../../../intcode/assembly/source-map.js';
import { usePage } from '../../page.js';
import type { Heat } from '../heat.js';
import type { Editor } from './editor.js';

export function SourcePane(): JSX.Element {
  const { input, intcode, heat, store } = usePage();
  const host = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<Editor | undefined>(undefined);
  const [hasFailed, setHasFailed] = useState(false);
  useEffect(() => {
    let made: Editor | undefined;
    import('./editor.js').then(
      ({ Editor }) => {
        if (!host.current) return;
        made = new Editor(host.current, input.text.value, {
          onType: (text) => input.typeSource(text),
          onBreakpoint: (line) => {
            if (!input.problem.value) intcode.toggleBreakpointOnLine(line);
          },
          onLeave: () => store.endGesture(),
        });
        setEditor(made);
      },
      () => setHasFailed(true),
    );
    return () => made?.destroy();
  }, []);

  const text = input.text.value;
  const problem = input.problem.value;
  const source = input.source.value;
  const problems = problem?.each ?? (problem ? [problem] : []);
  const { breakpoints } = intcode.session.value;
  const view = intcode.running.value ? undefined : intcode.view.value;
  const current = view && source?.spanAt(view.pointer)?.line;
  const heatAt = heat.at.value;
  const heatOfLines = useMemo(() => {
    const lines = new Map<number, Heat>();
    for (const span of source?.assembly.spans ?? []) {
      const found = isCode(span) ? heatAt(span.address) : undefined;
      if (found) lines.set(span.line, found);
    }
    return lines;
  }, [source, heatAt]);

  // The store's text, and not this render's, which a key may have overtaken.
  useLayoutEffect(() => editor?.setText(input.text.peek()), [editor, text]);
  useLayoutEffect(() => editor?.setProblems(problems), [editor, problem]);
  useLayoutEffect(() => {
    const lines = breakpoints.flatMap((address) => source?.spanAt(address)?.line ?? []);
    if (!problem) editor?.setMarks({ current, breakpoints: lines, heat: heatOfLines });
  }, [editor, problem, source, current, breakpoints, heatOfLines]);
  useLayoutEffect(() => {
    if (current) editor?.reveal(current);
  }, [editor, current, view?.steps]);

  return (
    <>
      <div ref={host} class="editor">
        {hasFailed && (
          <p class="problem">
            The editor did not load. Reload the page, or edit the text in the input box.
          </p>
        )}
      </div>
      {problems.length > 0 && (
        <ul class="source-errors" aria-label="Errors">
          {problems.map((each, index) => (
            <li key={index}>
              <button type="button" onClick={() => editor?.goTo(each)}>
                {each.excerpt ? `Line ${each.line}: ${each.excerpt.cause}` : each.message}
              </button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
