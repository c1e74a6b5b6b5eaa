import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IntcodeView } from '../intcode/view.js';
import { OctopusView } from '../octopus/view.js';
import { usePage } from '../page.js';
import { SearchView } from '../search/view.js';
import { AnswersBar } from './answers-bar.js';
import { CheckAnswer } from './check-answer.js';
import { Header } from './header.js';
import { InputPanel } from './input-panel.js';
import { StatusBar } from './status-bar.js';

const VIEWS = { octopus: OctopusView, intcode: IntcodeView, search: SearchView };

export function App(): JSX.Element {
  const { view, input } = usePage();
  const View = VIEWS[view.value];
  // The editor stays alive, to mend the text. Its view stills the rest itself.
  const isEditing = view.value === 'intcode' && input.holdsSource.value;
  const main = useRef<HTMLElement>(null);
  const shown = useRef(view.value);
  // If the control that changed the view has gone with it, the keyboard goes on in the new one.
  useLayoutEffect(() => {
    const hasLostFocus = shown.current !== view.value && document.activeElement === document.body;
    if (hasLostFocus)
      main.current?.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
    shown.current = view.value;
  }, [view.value]);

  return (
    <div class="app">
      <Header />
      <InputPanel />
      <main ref={main}>
        <AnswersBar />
        <div class="view" inert={input.problem.value !== undefined && !isEditing}>
          <View />
        </div>
      </main>
      <CheckAnswer />
      <StatusBar />
    </div>
  );
}
