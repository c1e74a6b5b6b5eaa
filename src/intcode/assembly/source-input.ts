import type { ProgramInput } from '../../input/read.js';
import { assembleSource } from './assemble.js';
import { SourceMap } from './source-map.js';

/** A program, with its source if it was given as that. */
export interface SourceInput extends ProgramInput {
  readonly source?: SourceMap;
}

export function readSource(text: string): SourceInput & { readonly source: SourceMap } {
  const assembly = assembleSource(text);
  return { puzzle: 'intcode', program: assembly.cells, notes: [], source: new SourceMap(assembly) };
}
