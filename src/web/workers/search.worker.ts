import { expose } from 'comlink';
import { SearchJobs } from './search-jobs.js';

expose(new SearchJobs());
