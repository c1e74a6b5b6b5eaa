import { expose } from 'comlink';
import { DecompilerJobs } from './decompiler-jobs.js';

expose(new DecompilerJobs());
