import { signal } from '@preact/signals';
import { render } from 'preact';
import { Page, PageContext } from './page.js';
import { App } from './shell/app.js';
import { listenForFiles, listenForPastes } from './shell/input-model.js';
import { listenForUndo } from './shell/undo-keys.js';
import { forbidRestoringControls } from './widgets/no-restoring.js';
import { BROWSER_WORKERS } from './workers/start.js';
import { start } from './workspace/start.js';
import './styles/base.css';
import './styles/shell.css';
import './styles/octopus.css';
import './styles/intcode.css';
import './styles/workbench.css';
import './styles/search.css';

const notice = signal<string | undefined>(undefined);
const started = await start((message) => (notice.value = message));
const page = new Page(started, notice, BROWSER_WORKERS);
forbidRestoringControls();
listenForUndo(page.store);
listenForFiles(page.input);
listenForPastes(page.input);

const root = document.getElementById('app') as HTMLElement;
root.replaceChildren();
render(
  <PageContext.Provider value={page}>
    <App />
  </PageContext.Provider>,
  root,
);
