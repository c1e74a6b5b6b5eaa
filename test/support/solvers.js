// Solvers as people write them, with their bugs. They share no code with stepscope's catalogue.
// As a script: node solvers.js PUZZLE BUGS [FILE], where BUGS is a comma-separated list.
import { readFileSync } from 'node:fs';

function around(grid, row, column, has) {
  const [height, width] = [grid.length, grid[0].length];
  const cells = [];
  for (const dr of [-1, 0, 1]) {
    for (const dc of [-1, 0, 1]) {
      let [r, c] = [row + dr, column + dc];
      if ((!dr && !dc) || (has('no-diagonals') && dr && dc)) continue;
      if (has('missing-neighbour') && dr === 1 && dc === -1) continue;
      if (has('edge-skipped') && (r <= 0 || c <= 0)) continue;
      if (has('wraps-around')) [r, c] = [r === -1 ? height - 1 : r, c === -1 ? width - 1 : c];
      if (has('row-spill'))
        [r, c] = [Math.floor((r * width + c) / width), (r * width + c + width) % width];
      if (grid[r]?.[c] !== undefined) cells.push([r, c]);
    }
  }
  return cells;
}

export function stepGrid(grid, bugs) {
  const has = (bug) => bugs.includes(bug);
  const top = has('flash-at-nine') ? 8 : 9;
  const all = grid.flatMap((row, r) => row.map((_, c) => [r, c]));
  const flashed = new Set();
  let count = 0;
  for (const [r, c] of all) grid[r][c]++;

  if (has('flashes-twice')) {
    const flash = (row, column) => {
      count++;
      for (const [r, c] of around(grid, row, column, has))
        if (++grid[r][c] === top + 1) flash(r, c);
    };
    for (const [r, c] of all) if (grid[r][c] > top) flash(r, c);
  } else {
    for (let before = -1; count > before;) {
      before = count;
      const later = new Map();
      for (const [row, column] of all) {
        if (grid[row][column] <= top || flashed.has(`${row},${column}`)) continue;
        flashed.add(`${row},${column}`);
        count++;
        if (has('charged-after-flash')) grid[row][column] = 0;
        for (const [r, c] of around(grid, row, column, has)) {
          if (has('neighbours-deduplicated')) later.set(`${r},${c}`, [r, c]);
          else grid[r][c]++;
        }
      }
      for (const [r, c] of later.values()) grid[r][c]++;
      if (has('no-cascade')) break;
    }
  }
  for (const [r, c] of all) if (grid[r][c] > top) grid[r][c] = 0;
  return count;
}

export const toRows = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => [...line].map(Number));

export function octopus(text, bugs) {
  const has = (bug) => bugs.includes(bug);
  let grid = toRows(text);
  const isDark = () => grid.flat().every((energy) => energy === 0);
  let flashes = 0;
  for (let step = has('step-count') ? 1 : 0; step < 100; step++) {
    flashes += stepGrid(grid, bugs);
    if (has('stops-at-sync') && isDark()) break;
  }
  if (!has('grid-not-reset')) grid = toRows(text);
  let step = 0;
  do {
    stepGrid(grid, bugs);
    step++;
  } while (!isDark() && step < (has('step-cap') ? 100 : 2500));
  if (step === 2500) return [flashes, undefined];
  return [flashes, step - (has('zero-based-step') ? 1 : 0) + (has('step-counted-ahead') ? 1 : 0)];
}

export function intcode(text, bugs) {
  const has = (bug) => bugs.includes(bug);
  const original = text.split(',').map(Number);
  const run = (m, noun, verb) => {
    const first = has('wrong-cells-patched') ? 2 : 1;
    if (noun !== undefined)
      m.splice(first, 2, ...(has('noun-verb-swapped') ? [verb, noun] : [noun, verb]));
    for (let i = 0; m[i] === 1 || m[i] === 2; i += 4) {
      const [a, b] = has('operands-as-values') ? [m[i + 1], m[i + 2]] : [m[m[i + 1]], m[m[i + 2]]];
      m[has('writes-in-place') ? i + 3 : m[i + 3]] =
        (m[i] === 1) !== has('opcodes-swapped') ? a + b : a * b;
    }
    return m[has('wrong-cell') ? 1 : 0];
  };
  const part1 = has('unpatched') ? run([...original]) : run([...original], 12, 2);
  for (let noun = 0; noun < 100; noun++) {
    for (let verb = 0; verb < 100; verb++) {
      if (run(has('memory-not-reset') ? original : [...original], noun, verb) !== 19690720)
        continue;
      return [part1, has('answer-formula') ? 100 * (noun + verb) : 100 * noun + verb];
    }
  }
  return [part1, has('memory-not-reset') ? -1 : undefined];
}

export function machine(text, inputs, bugs) {
  const m = text.split(',').map(bugs.includes('floats') ? (cell) => BigInt(Number(cell)) : BigInt);
  const outputs = [];
  for (let i = 0, base = 0; m[i] !== 99n;) {
    const [word, op] = [Number(m[i]), Number(m[i] % 100n)];
    const at = (n) => {
      const mode = Math.floor(word / 10 ** (n + 1)) % 10;
      if (mode === 1) return i + n;
      return Number(m[i + n]) + (mode === 2 && !(op === 3 && bugs.includes('203')) ? base : 0);
    };
    const get = (n) => m[at(n)] ?? 0n;
    if (op === 1 || op === 2) m[at(3)] = op === 1 ? get(1) + get(2) : get(1) * get(2);
    else if (op === 7 || op === 8)
      m[at(3)] = BigInt(op === 7 ? get(1) < get(2) : get(1) === get(2));
    else if (op === 3) m[at(1)] = inputs.shift();
    else if (op === 4) outputs.push(get(1));
    else if (op === 9) base += Number(get(1));
    else if (op !== 5 && op !== 6) throw new Error(`bad opcode ${op}`);
    const jumps = (op === 5 && get(1) !== 0n) || (op === 6 && get(1) === 0n);
    i = jumps ? Number(get(2)) : i + [0, 4, 4, 2, 2, 3, 3, 4, 4, 2][op];
  }
  return outputs;
}

if (process.argv[1].endsWith('solvers.js')) {
  const [puzzle, list, file = 0] = process.argv.slice(2);
  const [text, bugs] = [readFileSync(file, 'utf8'), list.split(',')];
  if (puzzle === 'machine') {
    const inputs = readFileSync(0, 'utf8').split('\n').filter(Boolean).map(BigInt);
    console.log(machine(text, inputs, bugs).join('\n'));
  } else {
    const [part1, part2] = { octopus, intcode }[puzzle](text, bugs);
    console.log(`Part 1: ${part1}\nPart 2: ${part2}`);
  }
}
