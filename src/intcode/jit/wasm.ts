// Just enough of WebAssembly's binary format to write one function. The libraries that do this
// take 130 ms and more to load, which is longer than most hot programs run.

/** Names a block or a loop. Branches refer to it, and `encodeModule` works out the depths. */
export type Label = symbol;

export type Code =
  | number
  | readonly Code[]
  | { readonly opens: number; readonly label?: Label; readonly body: Code }
  | { readonly depthOf: Label };

export const I32 = 0x7f;
export const I64 = 0x7e;
export const F64 = 0x7c;

function unsigned(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...unsigned(value >>> 7)];
}

function signed(value: bigint): number[] {
  const byte = Number(value & 0x7fn);
  return value >= -64n && value < 64n ? [byte] : [byte | 0x80, ...signed(value >> 7n)];
}

const operator =
  (opcode: number) =>
  (...operands: Code[]): Code => [operands, opcode];
const access =
  (opcode: number) =>
  (offset: number, ...operands: Code[]): Code => [operands, opcode, 0, unsigned(offset)];

export const i32 = {
  constant: (value: number): Code => [0x41, signed(BigInt(value))],
  load8: access(0x2d),
  load16: access(0x2f),
  store: access(0x36),
  not: operator(0x45),
  lessThan: operator(0x48),
  add: operator(0x6a),
  subtract: operator(0x6b),
  shiftLeft: operator(0x74),
  fromI64: operator(0xa7),
};

export const i64 = {
  constant: (value: number | bigint): Code => [0x42, signed(BigInt(value))],
  load: access(0x29),
  store: access(0x37),
  isZero: operator(0x50),
  equal: operator(0x51),
  notEqual: operator(0x52),
  lessThan: operator(0x53),
  lessThanUnsigned: operator(0x54),
  atLeast: operator(0x59),
  atLeastUnsigned: operator(0x5a),
  add: operator(0x7c),
  subtract: operator(0x7d),
  multiply: operator(0x7e),
  shiftRightUnsigned: operator(0x88),
  fromI32: operator(0xad),
  fromF64: operator(0xb0),
};

export const f64 = {
  constant(value: number): Code {
    const bytes = new Uint8Array(8);
    new DataView(bytes.buffer).setFloat64(0, value, true);
    return [0x44, [...bytes]];
  },
  store: access(0x39),
  atLeast: operator(0x66),
  abs: operator(0x99),
  multiply: operator(0xa2),
  fromI64: operator(0xb9),
};

export const get = (local: number): Code => [0x20, unsigned(local)];
export const set = (local: number, value: Code): Code => [value, 0x21, unsigned(local)];
export const block = (label: Label, ...body: Code[]): Code => ({ opens: 0x02, label, body });
export const loop = (label: Label, ...body: Code[]): Code => ({ opens: 0x03, label, body });
export const when = (test: Code, ...body: Code[]): Code => [test, { opens: 0x04, body }];
export const branch = (label: Label): Code => [0x0c, { depthOf: label }];
export const branchIf = (test: Code, label: Label): Code => [test, 0x0d, { depthOf: label }];

/** Branches to `labels[index]`, or to the first label if there is no such one. */
export function branchTable(index: Code, labels: readonly Label[]): Code {
  const depths = [...labels, labels[0]].map((label) => ({ depthOf: label }));
  return [index, 0x0e, unsigned(labels.length), depths];
}

const END = 0x0b;
const NO_RESULT = 0x40;

function flatten(body: Code): number[] {
  const bytes: number[] = [];
  const levels = new Map<Label, number>();
  let level = 0;
  // An explicit stack, since a large program nests thousands of blocks. `null` closes a block.
  const pending: (Code | null)[] = [body];
  for (let code = pending.pop(); code !== undefined; code = pending.pop()) {
    if (code === null) {
      level--;
      bytes.push(END);
    } else if (typeof code === 'number') {
      bytes.push(code);
    } else if ('depthOf' in code) {
      bytes.push(...unsigned(level - (levels.get(code.depthOf) ?? NaN)));
    } else if ('opens' in code) {
      level++;
      if (code.label) levels.set(code.label, level);
      bytes.push(code.opens, NO_RESULT);
      pending.push(null, code.body);
    } else {
      for (let index = code.length - 1; index >= 0; index--) pending.push(code[index]);
    }
  }
  return bytes;
}

const sized = (bytes: readonly number[]): number[] => unsigned(bytes.length).concat(bytes);
const name = (text: string): number[] => sized([...new TextEncoder().encode(text)]);
const section = (id: number, onlyEntry: number[]): number[] =>
  [id].concat(sized([1].concat(onlyEntry)));

/** A module that imports `env.memory`, and exports `run`, which returns an i32. */
export function encodeModule(
  parameters: readonly number[],
  locals: readonly number[],
  body: Code,
): Uint8Array<ArrayBuffer> {
  const declarations = [unsigned(locals.length), locals.map((type) => [1, type])];
  return new Uint8Array(
    [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0].concat(
      section(1, [0x60, ...sized(parameters), 1, I32]),
      section(2, [...name('env'), ...name('memory'), 2, 0, 0]),
      section(3, [0]),
      section(7, [...name('run'), 0, 0]),
      section(10, sized(flatten([declarations, body, END]))),
    ),
  );
}
