import { render } from 'preact';
import { Page, PageContext } from './page.js';
import { App } from './shell/app.js';
import { listenForPastesAndDrops } from './shell/pasting.js';
import { listenForSaveKey } from './shell/save-file.js';
import { keepKeysOnStage } from './shell/stage-keys.js';
import { listenForUndo } from './shell/undo-keys.js';
import { start } from './storage/start.js';
import { smallScreen } from './widgets/media.js';
import { forbidRestoringControls } from './widgets/no-restoring.js';
import { BROWSER_WORKERS } from './workers/start.js';
import './styles/base.css';
import './styles/shell.css';
import './styles/drawers.css';
import './styles/panes.css';
import './styles/octopus.css';
import './styles/intcode.css';
import './styles/memory.css';
import './styles/workbench.css';
import './styles/search.css';
import './styles/phone.css';

const page = new Page(await start(), BROWSER_WORKERS, smallScreen);
forbidRestoringControls();
listenForUndo(page.store);
listenForSaveKey(page.store);
listenForPastesAndDrops(page.input);
keepKeysOnStage();

const root = document.getElementById('app') as HTMLElement;
root.replaceChildren();
render(
  <PageContext.Provider value={page}>
    <App />
  </PageContext.Provider>,
  root,
);
