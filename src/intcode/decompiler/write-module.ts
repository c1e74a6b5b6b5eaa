// The whole program as a JavaScript module. Its functions are nested in `run`, so each run has its own state.
import { printable } from '../../base/printable.js';
import type { Value } from '../../base/value.js';
import { describeUses } from '../analysis/cross-references.js';
import { textsIn } from '../analysis/text.js';
import { stepsOf, type Routine } from './blocks.js';
import { isVariable, type Expression, type Variable } from './expressions.js';
import type { Globals } from './globals.js';
import { Identifiers } from './identifiers.js';
import type { Nested } from './nested.js';
import { inLines, runtimeLines, type Helper } from './runtime.js';
import type { Scanned, Subject } from './scan.js';
import type { Signature } from './signatures.js';
import type { Stack } from './stack.js';
import { ExpressionWriter } from './write-expression.js';
import { indented, quoted, StatementWriter, type Line } from './write-statements.js';

export interface Finished {
  readonly scanned: Scanned;
  readonly stack: Stack;
  readonly globals: Globals;
  readonly signatures: ReadonlyMap<number, Signature>;
  /** The main program's slots that it reads before it writes them. */
  readonly startingSlots: readonly number[];
  readonly bodies: ReadonlyMap<Routine, readonly Nested[]>;
  readonly notes: readonly string[];
}

const COMMENT_COLUMN = 68;
/** Smaller numbers are too common to be taken for the address of a function, a string or a table. */
const LEAST_ADDRESS = { function: 128, text: 32, table: 8 };

const plainLines = (...texts: string[]): Line[] => texts.map((text) => ({ text, addresses: [] }));
const ascending = (numbers: Iterable<number>): number[] => [...numbers].sort((a, b) => a - b);

/** The slots that only ever get a value that is worked out, and so never a stale one. */
function slotsWorkedOut(
  routine: Routine,
  parameters: readonly number[],
): (index: number) => boolean {
  const copied = new Set(parameters);
  for (const step of stepsOf(routine)) {
    if (step.kind === 'unpack') for (const each of step.to) copied.add(each?.index ?? -1);
    const isCopy =
      step.kind === 'assign' && (isVariable(step.values[0]) || step.values[0].kind === 'call');
    if (isCopy && step.to.kind === 'slot') copied.add(step.to.index);
  }
  return (index) => !copied.has(index);
}

class ModuleWriter {
  readonly #names: Identifiers;
  readonly #texts: Map<number, string>;
  readonly #helpers = new Set<Helper>();
  /** What the code has mentioned so far, and so has to be declared. */
  readonly #cells = new Set<number>();
  readonly #addresses = new Map<number, string>();
  #usesBase = false;
  readonly #printsText: boolean;

  constructor(
    private readonly subject: Subject,
    private readonly program: Finished,
    private readonly isBigint: boolean,
  ) {
    const { analysis, cells } = subject;
    this.#names = new Identifiers(analysis.symbols);
    this.#texts = textsIn(cells, (address) => !program.scanned.fixed.has(address));
    const isLineFeed = (step: { kind: string; values: readonly Expression[] }): boolean =>
      step.kind === 'output' && step.values[0].kind === 'number' && step.values[0].value === 10;
    this.#printsText = program.scanned.routines.some((routine) =>
      [...stepsOf(routine)].some(isLineFeed),
    );
  }

  write(): Line[] {
    const [main, ...functions] = this.program.scanned.routines;
    const routines = [
      main,
      ...functions.toSorted((a, b) => (a.entry as number) - (b.entry as number)),
    ];
    const code = routines.flatMap((routine) => [...plainLines(''), ...this.#routine(routine)]);
    const inside = [...this.#declarations(), ...plainLines(...this.#start()), ...code];
    const { scanned, globals, stack } = this.program;
    const image = {
      cells: this.subject.cells,
      texts: this.#texts,
      fixed: scanned.fixed,
      variables: globals.plain,
      stack,
    };
    return [
      ...plainLines(...this.#header(), 'export default function run(takeInput, giveOutput) {'),
      ...indented(inside).map((each) => this.#withComment(each)),
      ...plainLines('}', ''),
      ...runtimeLines(this.#helpers, image, this.isBigint).map((text) => ({ text, addresses: [] })),
    ];
  }

  readonly #helper = (name: Helper): string => {
    this.#helpers.add(name);
    return name;
  };

  #literal(value: Value): string {
    if (this.isBigint) return `${value}n`;
    return typeof value === 'bigint' ? `exact(${value})` : String(value);
  }

  #header(): string[] {
    const kind = this.isBigint
      ? 'Values are bigints.'
      : 'Values are plain numbers, which are exact only within 2^53.';
    return [
      '// Decompiled from Intcode by stepscope. The numbers in comments are addresses.',
      '// run(input, output) calls input() for each input and output(value) for each output, and returns cell 0.',
      `// ${kind}`,
      ...this.program.notes.map((note) => `// Note: ${note}.`),
    ];
  }

  #withComment({ text, addresses }: Line): Line {
    if (addresses.length === 0) return { text, addresses };
    const { symbols } = this.subject.analysis;
    const remarks = addresses.flatMap((address) => symbols.commentAt(address) ?? []).map(printable);
    const first = addresses.reduce((a, b) => Math.min(a, b));
    return {
      text: `${text.padEnd(COMMENT_COLUMN)} // ${[first, ...new Set(remarks)].join('  ')}`,
      addresses,
    };
  }

  #address(address: number, kind: 'table' | 'text'): string {
    const name = this.#names.ofAddress(address, kind);
    this.#addresses.set(address, name);
    return name;
  }

  /** Many programs put a string's length before it. */
  #textFrom(address: number): string | undefined {
    const after = this.#texts.get(address + 1);
    return (
      this.#texts.get(address) ??
      (after?.length === this.subject.cells[address] ? after : undefined)
    );
  }

  #mention(value: Value): string | undefined {
    if (typeof value !== 'number') return undefined;
    if (value >= LEAST_ADDRESS.text && this.#textFrom(value) !== undefined)
      return this.#address(value, 'text');
    const isFunction = value >= LEAST_ADDRESS.function && this.program.scanned.pointedAt.has(value);
    return isFunction
      ? `${this.#literal(value)} /* ${this.#names.ofFunction(value)} */`
      : undefined;
  }

  #table(start: Value): string | undefined {
    const { cells, analysis } = this.subject;
    const isData =
      typeof start === 'number' && start >= LEAST_ADDRESS.table && start <= cells.length;
    if (!isData || this.program.scanned.fixed.has(start)) return undefined;
    return this.#address(
      start,
      this.#textFrom(start) === undefined || analysis.symbols.names.has(start) ? 'table' : 'text',
    );
  }

  #cell(address: number): string {
    this.#cells.add(address);
    if (this.program.globals.plain.has(address)) return this.#names.ofPlainCell(address);
    this.#helper('mem');
    this.#helper('named');
    return `g.${this.#names.ofCellInMemory(address)}`;
  }

  #writerFor(
    routine: Routine,
    parameters: readonly number[],
    locals: Map<string, number | undefined>,
  ): StatementWriter {
    const { isBigint } = this;
    const checksAll = !isBigint && this.subject.evidence.hasLargeValue;
    const variable = ({ kind, index }: Variable): string => {
      if (kind === 'cell') return this.#cell(index);
      this.#usesBase ||= kind === 'base';
      const name =
        kind === 'slot' ? this.#names.ofSlot(routine.entry, index) : kind === 'place' ? 'at' : kind;
      if (kind !== 'base' && !(kind === 'slot' && parameters.includes(index)))
        locals.set(name, kind === 'slot' ? index : undefined);
      return name;
    };
    const isWorkedOut = slotsWorkedOut(routine, parameters);
    const mayBeStale = (expression: Expression): boolean => {
      if (this.program.scanned.pointedAt.size === 0) return false;
      if (expression.kind === 'slot') return !isWorkedOut(expression.index);
      return (
        expression.kind === 'call' ||
        (expression.kind === 'cell' && this.program.globals.plain.has(expression.index))
      );
    };
    const expressions = new ExpressionWriter({
      isBigint,
      checksAll,
      variable,
      mayBeStale,
      callee: (entry) => this.#names.ofFunction(entry),
      mention: (value) => this.#mention(value),
      table: (start) => this.#table(start),
      helper: this.#helper,
    });
    return new StatementWriter({
      expressions,
      isMain: routine.entry === undefined,
      printsText: this.#printsText,
      checksAll,
      helper: this.#helper,
    });
  }

  #routine(routine: Routine): Line[] {
    const { entry } = routine;
    const { signatures, bodies, startingSlots, stack } = this.program;
    const { parameters = [] } = (entry !== undefined && signatures.get(entry)) || {};
    const list = parameters.map((index) => this.#names.ofSlot(entry, index)).join(', ');
    const locals = new Map<string, number | undefined>();
    const body = this.#writerFor(routine, parameters, locals).lines(
      bodies.get(routine) ?? [],
      true,
    );
    const declared = [...locals].map(([name, index]) => {
      const hasValue = entry === undefined && index !== undefined && startingSlots.includes(index);
      return hasValue
        ? `${name} = ${this.#literal(this.subject.cells[stack.start + index] ?? 0)}`
        : name;
    });
    const inside = indented([
      ...(declared.length > 0 ? plainLines(`let ${declared.sort().join(', ')};`) : []),
      ...body,
    ]);
    if (entry === undefined)
      return [...plainLines('function main() {'), ...inside, ...plainLines('}')];

    const { references, symbols } = this.subject.analysis;
    const callers = new Set(references.callersOf(entry).map((address) => this.#ownerOf(address)));
    const ways = [...callers, ...(this.program.scanned.pointedAt.has(entry) ? ['pointers'] : [])];
    const about =
      ways.length > 0
        ? plainLines(
            `// Called by ${ways.slice(0, 12).join(', ')}${ways.length > 12 ? ' and more' : ''}.`,
          )
        : [];
    const isHeadless =
      symbols.commentAt(entry) !== undefined &&
      body.some(({ addresses }) => addresses.includes(entry));
    const head = {
      text: `function ${this.#names.ofFunction(entry)}(${list}) {`,
      addresses: isHeadless ? [] : [entry],
    };
    return [...about, head, ...inside, ...plainLines('}')];
  }

  #ownerOf(address: number): string {
    const entry = this.subject.analysis.functions.membershipOf(address)?.entry;
    return entry === undefined ? 'main' : this.#names.ofFunction(entry);
  }

  /** Each on a line of its own, with who reads and writes it. */
  #listOfCells(
    addresses: readonly number[],
    itemOf: (address: number) => string,
    last: string,
  ): string[] {
    const { references, symbols } = this.subject.analysis;
    return addresses.map((address, at) => {
      const remarks = [
        describeUses(references, address),
        printable(symbols.commentAt(address) ?? ''),
      ].filter(Boolean);
      const item = `  ${itemOf(address)}${at === addresses.length - 1 ? last : ','}`;
      return remarks.length > 0 ? `${item.padEnd(28)} // ${remarks.join('; ')}` : item;
    });
  }

  #declarations(): Line[] {
    const { cells } = this.subject;
    const { globals, scanned } = this.program;
    const uses = (name: Helper, ...lines: string[]): string[] =>
      this.#helpers.has(name) ? lines : [];
    const plain = ascending(this.#cells).filter((address) => globals.plain.has(address));
    const inMemory = ascending(this.#cells).filter((address) => !globals.plain.has(address));
    const starts = ascending(this.#addresses.keys()).map((address) => {
      const text = this.#textFrom(address);
      const declaration = `const ${this.#addresses.get(address)} = ${this.#literal(address)};`;
      return text === undefined ? declaration : `${declaration} // ${quoted(text.slice(0, 60))}`;
    });
    if (this.#helpers.has('print')) this.#helper('output');
    const table = ascending(scanned.pointedAt).map(
      (entry) => `${entry}: ${this.#names.ofFunction(entry)}`,
    );
    return [
      uses('input', 'const input = () => exact(takeInput());'),
      uses('output', 'const output = (value) => giveOutput(exact(value));'),
      uses('print', 'const print = (text) => codes(text).forEach((code) => output(code));'),
      uses(
        'call',
        'const functions = {',
        ...inLines(table),
        '};',
        'const call = (address, ...given) => functions[address]',
        '  ? functions[address](...given, ...Array(functions[address].length).fill(stale))',
        '  : fail(`a call leads to ${address}, where no function was found`);',
      ),
      uses('mem', 'const mem = memory([...CELLS]);'),
      uses(
        'named',
        'const g = named(mem, {',
        ...this.#listOfCells(
          inMemory,
          (address) => `${this.#names.ofCellInMemory(address)}: ${address}`,
          ',',
        ),
        '});',
      ),
      plain.length > 0
        ? [
            'let',
            ...this.#listOfCells(
              plain,
              (address) =>
                `${this.#names.ofPlainCell(address)} = ${this.#literal(cells[address] ?? 0)}`,
              ';',
            ),
          ]
        : [],
      this.#usesBase ? [`let base = ${this.#literal(0)};`] : [],
      starts,
    ]
      .flat()
      .map((text) => ({ text, addresses: [] }));
  }

  #start(): string[] {
    if (!this.#helpers.has('halt')) return ['return exact(main());'];
    return [
      'try {',
      '  return exact(main());',
      '} catch (error) {',
      '  if (error?.[HALT] === undefined) throw error;',
      '  return exact(error[HALT]);',
      '}',
    ];
  }
}

export const writeModule = (subject: Subject, program: Finished, isBigint: boolean): Line[] =>
  new ModuleWriter(subject, program, isBigint).write();
