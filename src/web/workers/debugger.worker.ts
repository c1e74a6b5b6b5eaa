import { expose } from 'comlink';
import { DebuggerJobs } from './debugger-jobs.js';

expose(new DebuggerJobs());
