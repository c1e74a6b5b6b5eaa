import { expose } from 'comlink';
import { PictureJobs } from './picture-jobs.js';

expose(new PictureJobs());
