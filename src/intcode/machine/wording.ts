// Stops and plans in words, for every host. These state facts; each host adds its own advice.
import { VALUE_TOO_LARGE } from '../../base/limits.js';
import { plural, shorten } from '../../base/printable.js';
import type { Value } from '../../base/value.js';
import { IMMEDIATE } from './instructions.js';
import { MEMORY_FULL } from './memory.js';
import type { LookUp, Plan } from './plan.js';
import type { Fault, Limit, StopReason } from './stop.js';

export const MISSING_HALT = 'the program ran off its end, where a 99 is missing';

const brief = (value: Value): string => shorten(String(value));
const inWord = (word: Value): string => (word > 99 ? ` in ${brief(word)}` : '');

export function describeFault(fault: Fault): string {
  switch (fault.fault) {
    case 'unknown opcode': {
      const { word } = fault;
      return `unknown opcode ${word < 0 ? brief(word) : BigInt(word) % 100n}${inWord(word)}`;
    }
    case 'unknown mode':
      return `unknown mode ${fault.mode}${inWord(fault.word)}`;
    case 'immediate write':
      return `a write in immediate mode${inWord(fault.word)}`;
    case 'negative address':
      return `negative address ${brief(fault.named)}`;
  }
}

export function describeLimit(limit: Limit): string {
  switch (limit.limit) {
    case 'steps':
      return `reached the limit of ${plural(limit.steps, 'step')}`;
    case 'outputs asked for':
      return `reached the limit of ${plural(limit.outputs, 'output')}`;
    case 'address':
      return `address ${brief(limit.named)} is past the limit of 2^53 - 1`;
    case 'value':
      return VALUE_TOO_LARGE;
    case 'memory':
      return MEMORY_FULL;
    case 'outputs':
      return 'the outputs held passed the limit of 16,777,216 values (2^24)';
  }
}

/** `place` is where the machine stands in its source, if it has one. */
export function describeStop(stop: StopReason, place?: string): string {
  const there = place === undefined ? '' : ` (${place})`;
  switch (stop.status) {
    case 'halted':
      return stop.ranOffTheEnd ? MISSING_HALT : 'the program halted';
    case 'waiting':
      return `the program is waiting for input${there}`;
    case 'limit':
      return `stopped${there}: ${describeLimit(stop)}`;
    case 'fault':
      return `fault at address ${stop.address}${there}: ${describeFault(stop)}`;
  }
}

const show = (value: Value): string => shorten(String(value), 60);

/** Such as "add cell 9 (30) and cell 10 (40), put 70 in cell 3". `nameOf` may know better names. */
export function describePlan(
  { instruction, reads, write, nextBase }: Plan,
  nameOf?: (cell: number) => string | undefined,
): string {
  const cell = ({ address }: LookUp): string => nameOf?.(address) ?? `cell ${address}`;
  const [a, b] = reads.map((read) =>
    read.mode === IMMEDIATE ? show(read.value) : `${cell(read)} (${show(read.value)})`,
  );
  const put = write ? `put ${show(write.value)} in ${cell(write)}` : '';
  const answer = write?.value === 1 ? 'yes' : 'no';
  switch (instruction.operation.mnemonic) {
    case 'add':
      return `add ${a} and ${b}, ${put}`;
    case 'mul':
      return `multiply ${a} by ${b}, ${put}`;
    case 'lt':
      return `is ${a} less than ${b}? ${answer}, ${put}`;
    case 'eq':
      return `is ${a} equal to ${b}? ${answer}, ${put}`;
    case 'in':
      return `take an input, ${put}`;
    case 'out':
      return `output ${a}`;
    case 'jnz':
    case 'jz': {
      const test = `${a} is ${reads[0].value === 0 ? '' : 'not '}zero`;
      if (reads.length < 2) return `${test}, so do not jump`;
      const source = reads[1].mode === IMMEDIATE ? '' : `, from ${cell(reads[1])}`;
      return `${test}, so jump to ${show(reads[1].value)}${source}`;
    }
    case 'arb':
      return `move the base by ${a}, to ${show(nextBase)}`;
    case 'halt':
      return 'halt';
  }
}
