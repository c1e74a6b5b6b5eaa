import { render } from 'preact';
import { App } from './shell/app.js';
import { openFirstInput } from './shell/address.js';
import './styles/base.css';
import './styles/shell.css';
import './styles/octopus.css';
import './styles/intcode.css';
import './styles/search.css';

await openFirstInput();
render(<App />, document.getElementById('app') as HTMLElement);
