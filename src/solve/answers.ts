import type { Note } from './notes.js';
import type { IntcodeSolution, OctopusSolution } from './solution.js';

type WithNotes<Answers> = Omit<Answers, 'notes'> & { readonly notes: readonly Note[] };

/** A `Solution` whose notes are not yet in words. They do not repeat the input's own. */
export type Answers = WithNotes<OctopusSolution> | WithNotes<IntcodeSolution>;

export type ProgramPartOne = WithNotes<Pick<IntcodeSolution, 'puzzle' | 'part1' | 'part1Status'>>;
export type PartOneAnswer = WithNotes<Pick<OctopusSolution, 'puzzle' | 'part1'>> | ProgramPartOne;
