// Replays one day in a process of its own, and prints the times as JSON.
//
//   node replay.js stepscope|everyday PROGRAM SCRIPT ROUNDS
import { readFileSync } from 'node:fs';
import { readCells, replay } from './scripts.js';

const [contender, programFile, scriptFile, rounds] = process.argv.slice(2);
const cells = readCells(readFileSync(programFile, 'utf8'));
const script = readFileSync(scriptFile, 'utf8').split(' ').map(Number);

const beforeImport = performance.now();
const Machine =
  contender === 'everyday'
    ? (await import('./everyday-machine.js')).EverydayMachine
    : (await import('../../dist/intcode.js')).Machine;
const importMs = performance.now() - beforeImport;

let outputs;
const times = Array.from({ length: Number(rounds) }, () => {
  const start = performance.now();
  outputs = replay(Machine, cells, script);
  return performance.now() - start;
});
console.log(JSON.stringify({ outputs, importMs, coldMs: times[0], ms: Math.min(...times) }));
