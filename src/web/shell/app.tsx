import type { JSX } from 'preact';
import { IntcodeView } from '../intcode/view.js';
import { OctopusView } from '../octopus/view.js';
import { SearchView } from '../search/view.js';
import { view } from '../workspace.js';
import { openFile } from './address.js';
import { AnswersBar } from './answers-bar.js';
import { CheckAnswer } from './check-answer.js';
import { Header } from './header.js';
import { InputPanel } from './input-panel.js';
import { Notices } from './notices.js';

const VIEWS = { octopus: OctopusView, intcode: IntcodeView, search: SearchView };

function drop(event: DragEvent): void {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  void openFile(file);
}

export function App(): JSX.Element {
  const View = VIEWS[view.value];
  return (
    <div
      class="app"
      onDragOver={(event) => event.dataTransfer?.types.includes('Files') && event.preventDefault()}
      onDrop={drop}
    >
      <Header />
      <main>
        <AnswersBar />
        <View />
      </main>
      <aside aria-label="Your puzzle">
        <InputPanel />
        <CheckAnswer />
      </aside>
      <Notices />
    </div>
  );
}
