// Just enough of WebAssembly's binary format to write one function. The libraries that do this
// take 130 ms and more to load, which is longer than most hot programs run.
//
// Code is a string with a character for each byte, because V8 joins strings without copying them.

/** Bytes that are final. */
export type Bytes = string;
/** An array can still be added to after it has been placed. */
export type Code = Bytes | readonly Code[];
/** Names a block or a loop. Branches refer to it, and `encodeModule` works out the depths. */
export type Label = string;

export const I32 = 0x7f;
export const I64 = 0x7e;

// Characters past 255 are not bytes, but instructions to `resolveLabels`.
const OPEN = 0x100;
const CLOSE = 0x101;
const DEPTH_OF = 0x102;

const bytes = String.fromCharCode;

let labels = 0;
/** Distinct from the last 65,000, which is far more than one function has. */
export const newLabel = (): Label => bytes(1 + (labels++ % 0xffff));
const NO_LABEL = bytes(0);

function unsigned(value: number): Bytes {
  return value < 0x80 ? bytes(value) : bytes((value & 0x7f) | 0x80) + unsigned(value >>> 7);
}

function signed(value: number | bigint): Bytes {
  if (value >= -64 && value < 64) return bytes(Number(value) & 0x7f);
  return typeof value === 'number'
    ? bytes((value & 0x7f) | 0x80) + signed(Math.floor(value / 128))
    : bytes(Number(value & 0x7fn) | 0x80) + signed(value >> 7n);
}

function operator(opcode: number): (a: Bytes, b?: Bytes) => Bytes {
  const code = bytes(opcode);
  return (a, b = '') => a + b + code;
}

/** A load or a store at `offset` plus `address`. */
function access(opcode: number): (offset: number, address: Bytes, value?: Bytes) => Bytes {
  const code = bytes(opcode, 0);
  return (offset, address, value = '') => address + value + code + unsigned(offset);
}

export const i32 = {
  constant: (value: number): Bytes => '\x41' + signed(value),
  load: access(0x28),
  load8: access(0x2d),
  load16: access(0x2f),
  store: access(0x36),
  not: operator(0x45),
  equal: operator(0x46),
  notEqual: operator(0x47),
  lessThan: operator(0x48),
  atLeastUnsigned: operator(0x4f),
  add: operator(0x6a),
  subtract: operator(0x6b),
  and: operator(0x71),
  shiftLeft: operator(0x74),
  shiftRightUnsigned: operator(0x76),
  fromI64: operator(0xa7),
};

export const i64 = {
  constant: (value: number | bigint): Bytes => '\x42' + signed(value),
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
  or: operator(0x84),
  xor: operator(0x85),
  shiftRightUnsigned: operator(0x88),
  fromI32: operator(0xac),
};

export const f64 = {
  constant(value: number): Bytes {
    const view = new DataView(new ArrayBuffer(8));
    view.setFloat64(0, value, true);
    return bytes(0x44, ...new Uint8Array(view.buffer));
  },
  atLeast: operator(0x66),
  abs: operator(0x99),
  multiply: operator(0xa2),
  fromI64: operator(0xb9),
};

export const get = (local: number): Bytes => '\x20' + unsigned(local);
export const set = (local: number, value: Bytes): Bytes => value + '\x21' + unsigned(local);
export const copyBytes = (to: Bytes, from: Bytes, count: Bytes): Bytes =>
  to + from + count + bytes(0xfc, 0x0a, 0, 0);
export const branch = (label: Label): Bytes => bytes(0x0c, DEPTH_OF) + label;
export const branchIf = (test: Bytes, label: Label): Bytes => test + bytes(0x0d, DEPTH_OF) + label;

const [BLOCK, LOOP, IF] = [0x02, 0x03, 0x04].map((opcode) => bytes(opcode, 0x40, OPEN));
const END = bytes(0x0b, CLOSE);

export const block = (label: Label, ...body: Code[]): Code => [BLOCK + label, body, END];
export const loop = (label: Label, ...body: Code[]): Code => [LOOP + label, body, END];
export const when = (test: Bytes, ...body: Code[]): Code => [test + IF + NO_LABEL, body, END];

export interface Case {
  readonly label: Label;
  readonly code: Code;
}

/**
 * Goes to case number `index`, counted from 1, or to `otherwise` for 0. A case has to end in a
 * branch, which may be to the label of any later case.
 */
export function switchOn(index: Bytes, otherwise: Label, cases: readonly Case[]): Code {
  const targets = [otherwise, ...cases.map(({ label }) => label), otherwise];
  return [
    cases.toReversed().map(({ label }) => BLOCK + label),
    index + '\x0e' + unsigned(cases.length + 1),
    targets.map((label) => bytes(DEPTH_OF) + label),
    cases.map(({ code }) => [END, code]),
  ];
}

function join(code: Code): Bytes {
  if (typeof code === 'string') return code;
  let joined = '';
  for (let index = 0; index < code.length; index++) joined += join(code[index]);
  return joined;
}

function resolveLabels(code: Bytes): Uint8Array {
  // A depth takes at most two bytes, which is what its reference took.
  const resolved = new Uint8Array(code.length);
  const levels = new Uint16Array(0x10000);
  let length = 0;
  for (let at = 0, level = 0; at < code.length; at++) {
    const byte = code.charCodeAt(at);
    if (byte < OPEN) resolved[length++] = byte;
    else if (byte === OPEN) levels[code.charCodeAt(++at)] = ++level;
    else if (byte === CLOSE) level--;
    else {
      const depth = level - levels[code.charCodeAt(++at)];
      if (depth >= 0x80) resolved[length++] = (depth & 0x7f) | 0x80;
      resolved[length++] = depth >= 0x80 ? depth >> 7 : depth;
    }
  }
  return resolved.subarray(0, length);
}

const sized = (content: Bytes): Bytes => unsigned(content.length) + content;
const section = (id: number, onlyEntry: Bytes): Bytes => bytes(id) + sized('\x01' + onlyEntry);

/** A module that imports `env.memory`, and exports `run`, which takes nothing and gives an i32. */
export function encodeModule(locals: readonly number[], body: Code): Uint8Array<ArrayBuffer> {
  const declarations = unsigned(locals.length) + join(locals.map((type) => bytes(1, type)));
  const code = resolveLabels(declarations + join(body) + '\x0b');
  const entry = '\x01' + unsigned(code.length);
  const head = join([
    '\0asm\x01\0\0\0',
    section(1, bytes(0x60, 0, 1, I32)),
    section(2, sized('env') + sized('memory') + bytes(2, 0, 0)),
    section(3, bytes(0)),
    section(7, sized('run') + bytes(0, 0)),
    bytes(10) + unsigned(entry.length + code.length) + entry,
  ]);
  const module = new Uint8Array(head.length + code.length);
  module.set(resolveLabels(head));
  module.set(code, head.length);
  return module;
}
