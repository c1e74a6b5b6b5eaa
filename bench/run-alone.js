// Runs a program once in a process of its own, so that nothing is warm and no compiled code is kept.
//
//   node run-alone.js PROGRAM INPUTS ENGINE
import { readFileSync, writeSync } from 'node:fs';
import { Machine, parseProgram } from '../dist/intcode.js';

const [file, inputs, engine] = process.argv.slice(2);
const program = parseProgram(readFileSync(file));
const start = performance.now();
const { outputs } = new Machine(program, { engine }).input(JSON.parse(inputs)).run();
writeSync(1, JSON.stringify({ ms: performance.now() - start, outputs: outputs.slice(-9).join() }));
