// CodeMirror, set up for assembly. This file and those that it imports are loaded only for source.
import { defaultKeymap, history, historyKeymap, indentLess } from '@codemirror/commands';
import { setDiagnostics, type Diagnostic } from '@codemirror/lint';
import {
  countColumn,
  EditorState,
  RangeSet,
  StateEffect,
  StateField,
  type RangeValue,
} from '@codemirror/state';
import {
  Decoration,
  EditorView,
  gutterLineClass,
  GutterMarker,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import type { Problem } from '../../workspace/reading.js';
import type { Heat } from '../heat.js';
import { assemblyLanguage } from './language.js';
import { theme } from './theme.js';

interface Listener {
  onType(text: string): void;
  onBreakpoint(line: number): void;
  onLeave(): void;
}

/** What the debugger shows on the lines, which count from 1. */
export interface LineMarks {
  readonly current: number | undefined;
  readonly breakpoints: readonly number[];
  readonly heat: ReadonlyMap<number, Heat>;
}

const TAB_STOP = 8;
const MARGIN = 8;

/** Marks that keep to their lines while the text has errors, and cannot be worked out again. */
function movingMarks<Mark extends RangeValue>(): [
  StateField<RangeSet<Mark>>,
  (marks: RangeSet<Mark>) => StateEffect<unknown>,
] {
  const replace = StateEffect.define<RangeSet<Mark>>();
  const field = StateField.define<RangeSet<Mark>>({
    create: () => RangeSet.empty,
    update: (marks, { effects, changes }) =>
      effects.find((effect) => effect.is(replace))?.value ?? marks.map(changes),
  });
  return [field, (marks) => replace.of(marks)];
}

const [lineField, setLines] = movingMarks<Decoration>();
const [breakpointField, setBreakpoints] = movingMarks<GutterMarker>();
const BREAKPOINT = new (class extends GutterMarker {
  override elementClass = 'breakpoint';
})();

/** Assembly is laid out in columns. Escape and then Tab leaves the editor. */
function toNextStop(view: EditorView): boolean {
  const { from } = view.state.selection.main;
  const line = view.state.doc.lineAt(from);
  const column = countColumn(line.text.slice(0, from - line.from), TAB_STOP);
  view.dispatch(view.state.replaceSelection(' '.repeat(TAB_STOP - (column % TAB_STOP))), {
    userEvent: 'input',
  });
  return true;
}

/** Left to Chromium, the new text gets the old one's colour in an inline style, which the page forbids. */
function typeOverSelection({ inputType, data }: InputEvent, view: EditorView): boolean {
  if (inputType !== 'insertText' || data === null || view.state.selection.main.empty) return false;
  view.dispatch(view.state.replaceSelection(data), {
    userEvent: 'input.type',
    scrollIntoView: true,
  });
  return true;
}

export class Editor {
  readonly #view: EditorView;
  readonly #newState: (text: string) => EditorState;

  constructor(host: HTMLElement, text: string, listener: Listener) {
    const toggleAt = (view: EditorView, offset: number): boolean => {
      listener.onBreakpoint(view.state.doc.lineAt(offset).number);
      return true;
    };
    const extensions = [
      lineNumbers({ domEventHandlers: { click: (view, { from }) => toggleAt(view, from) } }),
      history(),
      keymap.of([
        { key: 'F9', run: (view) => toggleAt(view, view.state.selection.main.head) },
        { key: 'Tab', run: toNextStop, shift: indentLess },
        ...historyKeymap,
        ...defaultKeymap,
      ]),
      assemblyLanguage,
      theme,
      [lineField, EditorView.decorations.from(lineField)],
      [breakpointField, gutterLineClass.from(breakpointField)],
      EditorState.tabSize.of(TAB_STOP),
      EditorView.contentAttributes.of({ 'aria-label': 'Assembly source', tabindex: '0' }),
      EditorView.domEventHandlers({
        blur: () => listener.onLeave(),
        beforeinput: typeOverSelection,
      }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) listener.onType(state.doc.toString());
      }),
    ];
    this.#newState = (doc) => EditorState.create({ doc, extensions });
    // In a shadow root CodeMirror needs no inline style sheet, which the page's security policy forbids.
    const root = host.attachShadow({ mode: 'open' });
    this.#view = new EditorView({ root, parent: root, state: this.#newState(text) });
  }

  /** Takes a text that was changed elsewhere. The editor's own undo then starts afresh. */
  setText(text: string): void {
    const view = this.#view;
    if (view.state.toText(text).eq(view.state.doc)) return;
    const { scrollTop } = view.scrollDOM;
    view.setState(this.#newState(text));
    view.scrollDOM.scrollTop = scrollTop;
  }

  setProblems(problems: readonly Problem[]): void {
    const diagnostics = problems.map((problem): Diagnostic => {
      const from = this.#offsetOf(problem);
      const line = this.#view.state.doc.lineAt(from);
      const length = /^([\p{L}\d_.]+|.|)/u.exec(line.text.slice(from - line.from))?.[0].length ?? 0;
      const { cause = problem.message, fix = '' } = problem.excerpt ?? {};
      return {
        from,
        to: from + length,
        severity: 'error',
        message: fix ? `${cause}; ${fix}` : cause,
      };
    });
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
  }

  setMarks({ current, breakpoints, heat }: LineMarks): void {
    const view = this.#view;
    const startOf = (line: number): number => this.#offsetOf({ line });
    const lines = [...heat].map(([line, { level, title }]) =>
      Decoration.line({ class: `heat-${level}`, attributes: { title } }).range(startOf(line)),
    );
    const effects = [
      setBreakpoints(
        RangeSet.of(
          breakpoints.map((line) => BREAKPOINT.range(startOf(line))),
          true,
        ),
      ),
    ];
    if (current !== undefined) {
      lines.push(
        Decoration.line({ class: 'current', attributes: { 'aria-current': 'step' } }).range(
          startOf(current),
        ),
      );
    }
    view.dispatch({ effects: [...effects, setLines(Decoration.set(lines, true))] });
  }

  /** Scrolls the editor alone. CodeMirror's own way would scroll the page too, away from the buttons. */
  reveal(line: number): void {
    const view = this.#view;
    if (view.hasFocus) return;
    view.requestMeasure({
      read: () => view.lineBlockAt(this.#offsetOf({ line })),
      write({ top, bottom }) {
        const { scrollTop, clientHeight } = view.scrollDOM;
        if (top < scrollTop || bottom + MARGIN > scrollTop + clientHeight)
          view.scrollDOM.scrollTop = top - clientHeight / 3;
      },
    });
  }

  goTo(spot: Pick<Problem, 'line' | 'column'>): void {
    this.#view.dispatch({ selection: { anchor: this.#offsetOf(spot) }, scrollIntoView: true });
    this.#view.focus();
  }

  destroy(): void {
    this.#view.destroy();
  }

  #offsetOf({ line = 1, column = 1 }: Pick<Problem, 'line' | 'column'>): number {
    const { doc } = this.#view.state;
    const { from, to } = doc.line(Math.min(line, doc.lines));
    return Math.min(to, from + column - 1);
  }
}
