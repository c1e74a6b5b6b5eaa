import { expose } from 'comlink';
import { WhyJobs } from './why-jobs.js';

expose(new WhyJobs());
