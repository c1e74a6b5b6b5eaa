// Solvers in the shapes that people give them. As a script: node shapes.js SHAPE [FILE].
import { readFileSync } from 'node:fs';
import { intcode } from './day2.js';
import { machine } from './machine.js';
import { octopus } from './octopus.js';

const [shape, file] = process.argv.slice(2);
const stdin = readFileSync(0, 'utf8');

/** The flashes of each of the first steps. */
function flashCounts(steps) {
  const rows = stdin
    .trim()
    .split('\n')
    .map((row) => [...row].map(Number));
  return Array.from({ length: steps }, () => {
    const flashed = new Set();
    const charge = (y, x) => {
      if (rows[y]?.[x] === undefined || flashed.has(`${y},${x}`) || ++rows[y][x] <= 9) return;
      rows[y][x] = 0;
      flashed.add(`${y},${x}`);
      for (const down of [-1, 0, 1]) for (const right of [-1, 0, 1]) charge(y + down, x + right);
    };
    rows.forEach((row, y) => row.forEach((_, x) => charge(y, x)));
    return flashed.size;
  });
}

const sum = (counts) => counts.reduce((total, count) => total + count, 0);
const syncIn = (counts) => counts.indexOf(stdin.match(/\d/g).length) + 1;

function oneLoop(first, second) {
  const counts = flashCounts(1000);
  const sync = syncIn(counts);
  if (sync === 0 || sync > 100) console.log(first, sum(counts.slice(0, 100)));
  if (sync > 0) console.log(second, sync);
}

function search(last) {
  const program = stdin.split(',').map(Number);
  for (let noun = 0; noun <= last; noun++) {
    for (let verb = 0; verb <= last; verb++) {
      const cells = program.with(1, noun).with(2, verb);
      for (let at = 0; cells[at] < 3; at += 4) {
        const a = cells[cells[at + 1]];
        const b = cells[cells[at + 2]];
        cells[cells[at + 3]] = cells[at] === 1 ? a + b : a * b;
      }
      if (cells[0] === 19690720) return [noun, verb];
    }
  }
  return process.exit();
}

const program = () => readFileSync(file, 'utf8');
const inputs = () => stdin.trim().split('\n').map(BigInt);

const SHAPES = {
  'one-loop': () => oneLoop('first:', 'second:'),
  labels: () => oneLoop('ans 1:', 'ans 2:'),
  cap: () => console.log(syncIn(flashCounts(400)) || 400),
  '99-steps'() {
    const counts = flashCounts(2000);
    const sync = syncIn(counts);
    console.log(`${sum(counts.slice(0, Math.min(99, sync)))}\n${sync}`);
  },
  '300-steps'() {
    const counts = flashCounts(300);
    counts.forEach((count, at) => count === 100 && console.log(at + 1));
    console.log(sum(counts));
  },
  'on-stderr'() {
    const counts = flashCounts(2000);
    console.error(`Part 1: ${sum(counts.slice(0, 100))}\nPart 1: ${syncIn(counts)}`);
  },
  'never-syncs': () => console.log(`${octopus(stdin, ['edge-skipped'])[0]}\n2001`),
  'unknown-bug': () => console.log(sum(flashCounts(100)) + (stdin.includes('8') ? 4321 : 0)),
  'verb-first'() {
    const [noun, verb] = search(99);
    console.log(`${intcode(stdin, [])[0]}\n${100 * verb + noun}`);
  },
  'noun-and-verb': () => console.log('found', ...search(99)),
  'two-slips'() {
    const [noun, verb] = search(98);
    console.log(100 * verb + noun);
  },

  'both-parts'() {
    console.log(`Part 1: ${machine(program(), [1n], []).at(-1)}`);
    console.log(`Part 2: ${machine(program(), [5n], []).at(-1)}`);
  },
  'no-reload'() {
    const memory = new Map();
    for (const input of [1n, 5n])
      console.log(machine(program(), [input], [], undefined, memory).at(-1));
  },
  'dumps-memory': () =>
    console.log(`${machine(program(), inputs(), []).join('\n')}\n[${program().trim()}]`),
  traces() {
    const cells = program().split(',');
    const outputs = machine(
      program(),
      inputs(),
      [],
      (at) => at < 20 && console.log(at, cells.slice(at, at + 4)),
    );
    console.log(`result ${outputs.join(' ')} [${cells.slice(0, 20)}]`);
    for (let at = 0; at < 3; at++) console.log(at, cells.slice(at, at + 3));
  },
  'program-on-stdin'() {
    const [text, ...lines] = stdin.trim().split('\n');
    console.log(machine(text, lines.map(BigInt), []).join('\n'));
  },
};

SHAPES[shape]();
