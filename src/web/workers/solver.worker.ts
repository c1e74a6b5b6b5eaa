// These three workers need the same engines, so they share a script, which is then fetched only once.
import { expose } from 'comlink';
import { GridJobs } from './grid-jobs.js';
import { SearchJobs } from './search-jobs.js';
import { SolverJobs } from './solver-jobs.js';

const JOBS = { solver: SolverJobs, grid: GridJobs, search: SearchJobs };
export type JobsName = keyof typeof JOBS;

expose(new JOBS[self.name as JobsName]());
