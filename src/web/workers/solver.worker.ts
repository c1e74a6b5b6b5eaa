import { expose } from 'comlink';
import { SolverJobs } from './solver-jobs.js';

expose(new SolverJobs());
