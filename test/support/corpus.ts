import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Real puzzle inputs may not be published, so they live outside the project. */
export const corpus = process.env.STEPSCOPE_CORPUS || undefined;

export const readCorpus = (name) => readFileSync(join(corpus, name));
export const manifest = corpus ? JSON.parse(readCorpus('manifest.json').toString()) : [];
