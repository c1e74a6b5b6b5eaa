import { expose } from 'comlink';
import { GridJobs } from './grid-jobs.js';

expose(new GridJobs());
