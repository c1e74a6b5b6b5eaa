// A day 2 solver as people write one, with room for their mistakes.
import { isWithinLimit, type Value } from '../../base/value.js';
import { add, multiply } from '../../intcode/machine/arithmetic.js';
import { PART_1_PAIR } from '../../intcode/day2/part-one.js';
import { pairOf, PAIRS, type Pair } from '../../intcode/day2/tries.js';
import { PUZZLE_TARGET } from '../../intcode/day2/search.js';
import type { Part } from '../mistake.js';
import type { SolverModel } from './catalogue.js';

/** Runs in place, and gives the result. */
function run(memory: Value[], { noun, verb }: Pair, model: SolverModel): Value | undefined {
  if (model.patches) [memory[model.nounCell], memory[model.verbCell]] = [noun, verb];
  const operand = (cell: number): Value =>
    (model.looksUp ? memory[Number(memory[cell])] : memory[cell]) ?? 0;
  for (let at = 0; at < memory.length && memory[at] !== 99; at += 4) {
    if (memory[at] !== 1 && memory[at] !== 2) {
      if (model.skipsUnknownOpcodes) continue;
      break;
    }
    const result = (memory[at] === model.addOpcode ? add : multiply)(
      operand(at + 1),
      operand(at + 2),
    );
    const address = model.writesThrough ? Number(memory[at + 3]) : at + 3;
    if (!(address >= 0 && address < memory.length + PAIRS) || !isWithinLimit(result))
      return undefined;
    memory[address] = result;
  }
  return memory[model.resultCell];
}

function startOfPartTwo(program: readonly Value[], model: SolverModel): Value[] {
  const memory = [...program];
  if (model.memory === 'from part 1') run(memory, PART_1_PAIR, model);
  return memory;
}

/** What the solver prints, or null if it finds nothing. */
export function replay(program: readonly Value[], part: Part, model: SolverModel): bigint | null {
  if (part === 1) {
    const result = run([...program], PART_1_PAIR, model);
    return result === undefined ? null : BigInt(result);
  }
  const start = startOfPartTwo(program, model);
  for (let index = 0; index < PAIRS; index++) {
    const pair = pairOf(index);
    const result = run(model.memory === 'kept' ? start : [...start], pair, model);
    if (result === PUZZLE_TARGET) return BigInt(model.formula(pair.noun, pair.verb));
  }
  return model.afterLastTry === null ? null : BigInt(model.afterLastTry);
}

/** A quick test that rules most searches out: some pair that makes `answer` has to hit the target. */
export function mayFind(program: readonly Value[], model: SolverModel, answer: bigint): boolean {
  const wanted = Number(answer);
  if (model.afterLastTry !== null) return model.afterLastTry === wanted;
  const start = startOfPartTwo(program, model);
  for (let index = 0; index < PAIRS; index++) {
    const pair = pairOf(index);
    if (model.formula(pair.noun, pair.verb) !== wanted) continue;
    if (model.memory === 'kept' || run([...start], pair, model) === PUZZLE_TARGET) return true;
  }
  return false;
}
