// A complete Intcode machine as people write it. Each `has(…)` is one bug, named by its catalogue
// id, but for '203', which is 'relative-input', and 'floats', which parses the cells as doubles.

/** The longest case of `check` takes 30,000. */
const MOST_STEPS = 200_000;
const LENGTHS = [0, 4, 4, 2, 2, 3, 3, 4, 4, 2];

class Crash extends Error {}

/** The outputs up to the halt, a crash or the step limit. `onStep` gets each address that is run. A `memory` that an earlier run left is used as it is. */
export function machine(text, inputs, bugs, onStep = () => {}, memory = new Map()) {
  const has = (bug) => bugs.includes(bug);
  const fit = (value) => (has('narrow-values') ? BigInt.asIntN(32, value) : value);
  const cells = text.split(',').map((cell) => fit(BigInt(has('floats') ? Number(cell) : cell)));
  if (memory.size === 0) cells.forEach((cell, address) => memory.set(address, cell));
  const queue = [...inputs];
  const outputs = [];
  let i = 0;
  let base = 0;

  const checked = (address) => {
    if (address < 0 || (has('memory-does-not-grow') && address >= cells.length)) throw new Crash();
    return address;
  };
  const read = (address) => memory.get(checked(address)) ?? 0n;

  /** False once the machine has stopped. */
  function step() {
    const word = Number(read(i));
    const op = word % 100;
    onStep(i);
    if (op === 99) return false;
    if (!LENGTHS[op] || (has('opcodes-missing') && op === 9)) throw new Crash();

    const modeOf = (n) => {
      if (has('modes-ignored') && op === 4) return 0;
      if (has('wrong-mode-digit') && n === 3) return modeOf(2);
      // The word is padded to five digits, and the first three are taken as they come.
      if (has('modes-reversed')) return Number(String(word).padStart(5, '0')[n - 1]);
      return Math.floor(word / 10 ** (n + 1)) % 10;
    };
    const get = (n) => {
      const mode = modeOf(n);
      const parameter = read(i + n);
      if (mode < 2 && has('mode-misread')) return mode === 0 ? parameter : read(Number(parameter));
      if (mode === 1) return parameter;
      if (mode === 0) return read(Number(parameter));
      if (has('relative-read')) return read(Number(parameter)) + BigInt(base);
      return read(base + Number(parameter));
    };
    const put = (n, value) => {
      const skipsBase =
        has('relative-write') || (op === 3 && (has('relative-input') || has('203')));
      let address = Number(read(i + n));
      if (modeOf(n) === 2 && !skipsBase) address += has('base-added-twice') ? 2 * base : base;
      if (modeOf(n) === 2 && has('relative-address')) address = base;
      if (has('wrong-parameter') && n === 3) address = Number(read(i + 2));
      if (has('write-looked-up-twice')) address = Number(get(n));
      if (has('input-in-place') && op === 3) address = i + n;
      memory.set(checked(address), fit(value));
    };
    const compare = (isTrue) => {
      if (isTrue || !has('false-not-written')) put(3, BigInt(isTrue));
    };
    // Java keeps one Long for each value from -128 to 127.
    const isSame = (a, b) => a === b && (!has('equality-by-identity') || (a >= -128n && a <= 127n));

    let next = i + LENGTHS[op];
    if (op === 1) put(3, get(1) + get(2));
    else if (op === 2) put(3, get(1) * get(2));
    else if (op === 3 && has('input-fixed')) put(1, 1n);
    else if (op === 3) {
      if (queue.length === 0) throw new Crash();
      put(1, has('inputs-not-consumed') ? queue[0] : queue.shift());
    } else if (op === 4) outputs.push(get(1));
    else if (op === 7) compare(has('wrong-less-than') ? get(1) <= get(2) : get(1) < get(2));
    else if (op === 8) compare(isSame(get(1), get(2)));
    else if (op === 9) base = (has('base-set') ? 0 : base) + Number(get(1));
    else {
      const isTrue = has('only-one-is-true') && op === 5 ? get(1) === 1n : get(1) !== 0n;
      if (isTrue === ((op === 5) !== has('jumps-swapped')))
        next = Number(get(2)) + (has('moves-on-after-jump') ? 3 : 0);
      else if (has('jump-length')) next++;
      else if (has('short-jump-if-false') && op === 6) next--;
    }
    i = next;
    return !(op === 4 && has('stops-at-output'));
  }

  try {
    for (let steps = 0; steps < MOST_STEPS; steps++) if (!step()) break;
  } catch (error) {
    if (!(error instanceof Crash)) throw error;
  }
  return outputs;
}
