// Apart from progress.ts, so that only a run that shows a bar loads the library.
export { SingleBar } from 'cli-progress';
