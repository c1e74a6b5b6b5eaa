// What worker threads can be asked to do.
import { expose } from 'comlink';
import { parentPort } from 'node:worker_threads';
import { finish } from '../../base/work.js';
import { workOn } from '../../octopus/kernel/threads.js';
import { surveyBatch, type Batch, type Tally } from '../../octopus/survey.js';
import { endpointOf } from './endpoint.js';

const tasks = { workOn, survey: (batch: Batch): Tally => finish(surveyBatch(batch)) };
export type Tasks = typeof tasks;

if (parentPort) expose(tasks, endpointOf(parentPort));
