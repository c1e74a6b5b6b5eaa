// What worker threads can be asked to do.
import { expose } from 'comlink';
import { parentPort } from 'node:worker_threads';
import { help } from '../octopus/kernel/tiled.js';
import { surveyBatch, type Batch, type Tally } from '../octopus/survey.js';
import { finish } from '../work.js';
import { endpointOf } from './endpoint.js';

const tasks = { help, survey: (batch: Batch): Tally => finish(surveyBatch(batch)) };
export type Tasks = typeof tasks;

if (parentPort) expose(tasks, endpointOf(parentPort));
