// Random Intcode programs. Uniform noise would fault at once, so these are loops of plausible
// instructions, with a share of everything that makes compiling hard.
import fc from 'fast-check';
import { seededRandom } from '../../src/base/random.js';

const EDGES = [31, 32, 53, 59, 60, 61, 62, 63, 64, 100].flatMap((bits) =>
  [-1n, 0n, 1n].flatMap((near) => [2n ** BigInt(bits) + near, -(2n ** BigInt(bits)) + near]),
);
const SIZES = { 1: 4, 2: 4, 3: 2, 4: 2, 5: 3, 6: 3, 7: 4, 8: 4, 9: 2 };

export function randomProgram(seed) {
  const random = seededRandom(seed);
  const pick = (items) => items[random(items.length)];
  const wildness = pick([0, 2, 8, 25]);
  const bigness = pick([0, 0, 5, 25]);
  const isWild = () => random(100) < wildness;
  const opcodes = [
    9,
    ...Array.from({ length: 3 + random(22) }, () =>
      pick([1, 1, 1, 1, 2, 2, 3, 4, 5, 6, 7, 7, 8, 9, [7, 5], [8, 6], [7, 9, 6]]),
    ).flat(),
    5,
  ];
  const starts = opcodes.map((_, index) =>
    opcodes.slice(0, index).reduce((at, opcode) => at + SIZES[opcode], 0),
  );
  const data = starts.at(-1) + 3;
  const pointers = data + 8;
  const end = data + 12;
  const value = () => (random(100) < bigness ? pick(EDGES) : random(9) - 3);
  const place = () =>
    pick([data + random(8), data + random(8), end + random(12), 250 + random(12)]);
  const address = () =>
    isWild() ? pick([random(end), random(end), 9000 + random(3), 10 ** 12]) : place();

  const cells = [109, pick([end, end + 3, data, 252, 2000])];
  for (const opcode of opcodes.slice(1, -1)) {
    const operands = Array.from({ length: SIZES[opcode] - 1 }, (_, index) => {
      const writes = index === 2 || opcode === 3;
      if ((opcode === 5 || opcode === 6) && index === 1) {
        return random(3)
          ? [1, isWild() ? random(data) : pick(starts.slice(1))]
          : [0, pointers + random(2)];
      }
      if (opcode === 9 && !isWild()) return [1, pick([1, -1, 2, 0])];
      return pick([
        [0, address()],
        [0, address()],
        [2, random(7) - 2],
        writes ? [0, address()] : [1, value()],
      ]);
    });
    cells.push(operands.reduce((word, [mode], index) => word + mode * 10 ** (index + 2), opcode));
    cells.push(...operands.map(([, operand]) => operand));
  }
  // Have most jumps test what was written last, as they do after a comparison.
  starts.forEach((start, index) => {
    const writer = opcodes.findLastIndex((opcode, at) => at < index && SIZES[opcode] === 4);
    if (SIZES[opcodes[index]] !== 3 || start >= cells.length || writer < 0 || random(4) === 0)
      return;
    const mode = Math.floor(cells[starts[writer]] / 10_000);
    cells[start] += 100 * (mode - (Math.floor(cells[start] / 100) % 10));
    const shift =
      mode === 2 && cells[start - 2] === 109 && typeof cells[start - 1] === 'number'
        ? cells[start - 1]
        : 0;
    cells[start + 1] = cells[starts[writer] + 3] - shift;
  });
  // Turn some additions into what real programs do: patch an operand, an opcode or a return address.
  starts.forEach((start, index) => {
    if (opcodes[index] !== 1 || random(3) > 0) return;
    const victim = 1 + random(opcodes.length - 2);
    const patch = pick([
      [1101, place(), 0, starts[victim] + 1],
      [1001, pointers + 2, random(3), starts[victim] + SIZES[opcodes[victim]] - 1],
      [1001, pointers + 2, pick([1, -1, 37]), pointers + 2],
      [1101, pick(starts.slice(1)), 0, pointers + random(2)],
      [
        1101,
        pick([1101, 1102, 1107, 1008]),
        0,
        starts[opcodes.lastIndexOf(pick([1, 2, 7]))] ?? data,
      ],
    ]);
    cells.splice(start, 4, ...patch);
  });
  cells.push(
    1105,
    1,
    pick([2, 2, 0]),
    ...Array.from({ length: 8 }, value),
    pick(starts),
    pick(starts),
    end + 1,
    0,
  );
  return cells.map((cell) => (Number.isSafeInteger(Number(cell)) ? Number(cell) : cell));
}

export const programs = fc.noShrink(fc.noBias(fc.nat())).map(randomProgram);
