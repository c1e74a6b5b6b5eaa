import { describe, expect, it } from 'vitest';
import { ENGINE_NAMES } from '../../src/intcode/machine/engine.js';
import { assemble, disassemble, Machine, parseProgram, search } from '../../src/intcode/index.js';
import { manifest, readCorpus } from '../support/corpus.js';
import { needs } from '../support/needs.js';

const program = (name) => parseProgram(readCorpus(`intcode/${name}.txt`));
const orders = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item, at) => orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));

describe('the library on real programs', needs('real inputs'), () => {
  it('takes the expected number of runs for each strategy', () => {
    const runs = (strategy) => search(program('day02-5121'), { strategy }).runs;
    expect(runs('brute')).toBe(5122);
    expect(runs('digits')).toBeGreaterThanOrEqual(52);
    expect(runs('digits')).toBeLessThanOrEqual(73);
    expect(runs('binary')).toBeLessThanOrEqual(14);
    expect(runs('symbolic')).toBeLessThanOrEqual(2);
  });

  it('needs no fall-back on any day 2 program', () => {
    for (const { file, expect: answers } of manifest.filter(({ file }) => file.includes('day02'))) {
      for (const strategy of ['digits', 'binary', 'symbolic']) {
        const result = search(parseProgram(readCorpus(file)), { strategy });
        expect(result).toMatchObject({ strategy, answer: BigInt(answers.part2) });
      }
    }
  });

  it('assembles every listing back to its program', () => {
    const files = manifest.map(({ file }) => file).filter((file) => file.startsWith('intcode/'));
    for (const file of new Set([
      ...files,
      ...['07', '19', '23'].map((day) => `intcode/day${day}.txt`),
    ])) {
      const cells = parseProgram(readCorpus(file));
      expect(assemble(disassemble(cells))).toEqual(cells);
    }
  });

  describe.each(ENGINE_NAMES)('engine %s', (engine) => {
    it.each([
      [[0, 1, 2, 3, 4], 422858],
      [[5, 6, 7, 8, 9], 14897241],
    ])('chains day 7 machines with phases %j', (phases, best) => {
      const fresh = new Machine(program('day07'), { engine });
      const signals = orders(phases).map((order) => {
        const machines = order.map((phase) => fresh.clone().input(phase));
        let result = { status: 'waiting', outputs: [0n] };
        while (result.status === 'waiting')
          for (const machine of machines) result = machine.input(result.outputs).run();
        return Number(result.outputs.at(-1));
      });
      expect(Math.max(...signals)).toBe(best);
    });

    it('scans with day 19', () => {
      const cells = program('day19');
      let sum = 0n;
      for (let at = 0; at < 2500; at++) {
        sum += new Machine(cells, { engine }).input([at % 50, Math.floor(at / 50)]).run()
          .outputs[0];
      }
      expect(sum).toBe(110n);
    });

    it('networks day 23', () => {
      const cells = program('day23');
      const machines = Array.from({ length: 50 }, (_, number) =>
        new Machine(cells, { engine }).input(number),
      );
      const queues = Array.from({ length: 256 }, () => []);
      while (queues[255].length === 0) {
        machines.forEach((machine, number) => {
          const { outputs } = machine
            .input(queues[number].length ? queues[number].splice(0) : -1)
            .run();
          for (let at = 0; at < outputs.length; at += 3)
            queues[outputs[at]].push(outputs[at + 1], outputs[at + 2]);
        });
      }
      expect(queues[255][1]).toBe(24954n);
    });
  });
});
