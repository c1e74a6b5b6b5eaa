// Reads source into statements, a line at a time. What its names stand for is found out later.
import { plural, quote } from '../../base/printable.js';
import { lines } from '../../input/lines.js';
import { OPERATIONS, parameterCount, type Operation } from '../machine/instructions.js';
import { cellsIn, readExpression, readName, type Expression, type Name } from './expression.js';
import { KEYWORDS } from './notation.js';
import { SourceError, type SourceErrors, type Spot } from './source-errors.js';
import { SourceReader } from './source-reader.js';

export interface Operand {
  readonly value: Expression;
  readonly inBrackets: boolean;
  readonly spot: Spot;
  /** It is a part of an indexed address, which an earlier instruction has to work out. */
  readonly isWorkedOut?: boolean;
  /** It only holds the place of what an earlier instruction writes there. */
  readonly isBlank?: boolean;
}

export interface Call {
  readonly kind: 'call';
  readonly target: Operand;
  /** Undefined if it has no parentheses. */
  readonly args: readonly Operand[] | undefined;
  readonly result: Operand | undefined;
}

type Body =
  | { readonly kind: 'label'; readonly name: Name }
  | { readonly kind: 'constant'; readonly name: Name; readonly value: Expression }
  | { readonly kind: 'instruction'; readonly operation: Operation; readonly operands: Operand[] }
  | { readonly kind: 'mov'; readonly from: Operand; readonly to: Operand }
  | { readonly kind: 'jmp'; readonly target: Operand }
  | Call
  | { readonly kind: 'ret'; readonly result: Operand | undefined }
  | { readonly kind: 'func'; readonly name: Name; readonly args: readonly Name[] }
  | { readonly kind: 'local'; readonly names: readonly Name[] }
  | { readonly kind: 'end' }
  | { readonly kind: 'data'; readonly values: readonly Expression[] }
  | { readonly kind: 'zeros'; readonly count: Expression };

export type Statement = Body & { readonly spot: Spot; readonly end: number };

/** Each cell in an address costs an instruction, and a level of the assembler's own stack. */
const MOST_INDEXES = 20;

function readOperand(reader: SourceReader, isWritten = false): Operand {
  const { spot } = reader;
  const inBrackets = reader.take('[');
  if (isWritten && !inBrackets)
    throw reader.expected('a cell to write to', 'put its address in brackets, as in [9]');
  const value = readExpression(reader);
  if (inBrackets) reader.need(']');
  if (cellsIn(value).length > MOST_INDEXES)
    throw new SourceError(spot, `this address reads over ${MOST_INDEXES} cells`);
  return { value, inBrackets, spot };
}

function readOperands(
  reader: SourceReader,
  word: string,
  count: number,
  writes: boolean,
): Operand[] {
  const takes = `${word} takes ${plural(count, 'operand')}`;
  const operands = Array.from({ length: count }, (_, index) => {
    if (index > 0) reader.need(',', takes);
    return readOperand(reader, writes && index === count - 1);
  });
  if (!reader.atEnd) throw reader.expected('the end of the line', takes);
  return operands;
}

function readList<Item>(reader: SourceReader, readItem: () => Item): Item[] {
  const items = [readItem()];
  while (reader.take(',')) items.push(readItem());
  return items;
}

function readParentheses<Item>(reader: SourceReader, readItem: () => Item): Item[] | undefined {
  if (!reader.take('(')) return undefined;
  const items = reader.next === ')' ? [] : readList(reader, readItem);
  reader.need(')');
  return items;
}

function readCall(reader: SourceReader): Call {
  const target = readOperand(reader);
  const args = readParentheses(reader, () => readOperand(reader));
  if (!args && !reader.atEnd)
    throw reader.expected('the end of the line', 'arguments go in parentheses: call f(1, [x])');
  const result = reader.take(',') ? readOperand(reader, true) : undefined;
  return { kind: 'call', target, args, result };
}

function readData(reader: SourceReader): Expression[] {
  const values: Expression[] = [];
  do {
    if (reader.next === '"') for (const code of reader.text()) values.push(code);
    else values.push(readExpression(reader));
  } while (reader.take(',') && !reader.atEnd);
  return values;
}

/** A definition with a slip in it still defines its name, so that the uses are no errors as well. */
function readBody(reader: SourceReader, word: Name, errors: SourceErrors): Body {
  if (reader.take('='))
    return {
      kind: 'constant',
      name: word,
      value: errors.attempt(() => readExpression(reader)) ?? 0,
    };
  const lowered = word.name.toLowerCase();
  const operation = OPERATIONS.find(({ mnemonic }) => mnemonic === lowered);
  if (operation) {
    const operands = readOperands(reader, lowered, parameterCount(operation), operation.writes);
    return { kind: 'instruction', operation, operands };
  }
  const kind = KEYWORDS.find((keyword) => keyword === lowered);
  switch (kind) {
    case 'mov': {
      const [from, to] = readOperands(reader, kind, 2, true);
      return { kind, from, to };
    }
    case 'jmp':
      return { kind, target: readOperands(reader, kind, 1, false)[0] };
    case 'call':
      return readCall(reader);
    case 'ret':
      return { kind, result: reader.atEnd ? undefined : readOperand(reader) };
    case 'func': {
      const name = readName(reader, 'the name of the function');
      const args: Name[] = [];
      const readArgument = (): unknown => args.push(readName(reader, 'the name of an argument'));
      errors.attempt(() => readParentheses(reader, readArgument));
      return { kind, name, args };
    }
    case 'local':
      return { kind, names: readList(reader, () => readName(reader, 'a name')) };
    case 'end':
      return { kind };
    case 'data':
      return { kind, values: readData(reader) };
    case 'zeros':
      if (reader.atEnd) throw reader.expected('how many zeros');
      return { kind, count: readExpression(reader) };
    case undefined: {
      const known = [...OPERATIONS.map(({ mnemonic }) => mnemonic), ...KEYWORDS].join(', ');
      throw new SourceError(
        word.spot,
        `unknown instruction ${quote(word.name)}`,
        `use one of ${known}`,
      );
    }
  }
}

export function readStatements(source: string, errors: SourceErrors): Statement[] {
  const statements: Statement[] = [];
  const readLine = (reader: SourceReader): void => {
    while (!reader.atEnd) {
      const fix = /[\d-]/.test(reader.next) ? 'put "data" before plain numbers' : '';
      const name = readName(reader, 'a label or an instruction', fix);
      const body: Body = reader.take(':')
        ? { kind: 'label', name }
        : readBody(reader, name, errors);
      statements.push({ ...body, spot: name.spot, end: reader.endOfLastPiece });
      if (body.kind !== 'label' && !reader.atEnd)
        throw reader.expected(
          body.kind === 'data' ? 'a comma or the end of the line' : 'the end of the line',
        );
    }
  };
  let number = 0;
  for (const line of lines(source)) {
    const reader = new SourceReader(source, line, ++number);
    // A code fence, left over from a post or a README.
    if (!source.startsWith('```', line.start)) errors.attempt(() => readLine(reader));
  }
  return statements;
}
