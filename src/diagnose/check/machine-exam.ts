import { shorten } from '../../base/printable.js';
import { narrow } from '../../base/value.js';
import { finish } from '../../base/work.js';
import { assembleSource } from '../../intcode/assembly/assemble.js';
import { MACHINE_MISTAKES } from '../machine/catalogue.js';
import { outputsWith } from '../machine/faulty-machine.js';
import type { MachineModel } from '../machine/model.js';
import { machineFindings } from '../machine/probes.js';
import { findSuspects, type Suspect } from '../suspects.js';
import { areAmongOthers, readOutputs } from './outputs.js';
import { constantIn, type Complaint, type Exam, type Judgement } from './judge.js';
import { machineCases } from './machine-suite.js';

/** The longest case takes 30,000. */
const MOST_STEPS = 100_000;

export function machineExam(level: 5 | 9, big: boolean): Exam {
  const cases = machineCases(level, big).map((each) => ({
    ...each,
    program: assembleSource(each.source).cells,
  }));
  const tests = cases.map(({ group, name, program, inputs }) => ({
    name: `${group}: ${name}`,
    file: `${program.join()}\n`,
    inputs: inputs.map((input) => `${input}\n`).join(''),
  }));

  function judge(outputs: readonly string[]): Judgement {
    const printed = outputs.map(readOutputs);
    const isRight = printed.map((got, test) => got.join() === cases[test].outputs.join());
    // A wrong machine crashes in its own way, so a failure need only be foreseen, not its very output.
    const search = (isExact: boolean): readonly Suspect<MachineModel>[] =>
      finish(
        findSuspects(MACHINE_MISTAKES, ({ changes }) =>
          printed.every((got, test) => {
            const { program, inputs, outputs: right } = cases[test];
            const foreseen = outputsWith(changes, program, inputs.map(narrow), MOST_STEPS)?.join();
            return (
              (foreseen === right.join()) === isRight[test] &&
              (!isExact || foreseen === undefined || foreseen === got.join())
            );
          }),
        ),
      ).fitting;
    const isNoisy = printed.every(
      (got, test) => isRight[test] || areAmongOthers(cases[test].outputs, got),
    );
    const exact = isRight.every(Boolean) ? [] : search(true);
    const loose = exact.length > 0 || isNoisy ? [] : search(false);
    const mistakes = machineFindings([...exact, ...loose], {
      isWeak: () => loose.length > 1,
      level,
    });
    const hint =
      isNoisy && mistakes.length === 0 ? '; print prompts and traces to standard error' : '';

    const complaints = printed.map((got, test): Complaint[] => {
      if (isRight[test]) return [];
      const { program, inputs, outputs: right } = cases[test];
      const given = inputs.length > 0 ? ` given ${inputs.join(', ')}` : '';
      const gave = shorten(got.join(', '), 80) || 'nothing';
      return [
        {
          kind: 'wrong',
          message: `${program.join()}${given} should output ${right.join(', ')}, but gave ${gave}${hint}`,
          mistakes,
        },
      ];
    });
    return {
      complaints,
      mistakes,
      constant: mistakes.length > 0 ? undefined : constantIn(printed),
    };
  }
  return { tests, judge };
}
