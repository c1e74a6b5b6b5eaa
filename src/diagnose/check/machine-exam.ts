// Tests a complete Intcode machine.
import { shorten } from '../../base/printable.js';
import type { Value } from '../../base/value.js';
import { assembleSource } from '../../intcode/assembly/assemble.js';
import type { Part } from '../mistake.js';
import {
  constantIn,
  RUNS_TO_TELL,
  type Cause,
  type Complaint,
  type Exam,
  type Report,
  type Run,
  type Smallest,
} from './exam.js';
import { endingOf, machineCauses, notReloaded, type MachineResult } from './machine-causes.js';
import { findFeeder, type Feeder, type Try } from './machine-feeding.js';
import {
  INPUT_PROBE,
  machineCases,
  SECOND_RUN,
  SEVERAL_OUTPUTS,
  type MachineCase,
} from './machine-suite.js';
import { numbersIn, placeOfOutput } from './outputs.js';

interface Settings {
  readonly level: 5 | 9;
  readonly big: boolean;
  readonly part: Part | undefined;
}

/** A case that the machine has run. */
interface Taken extends MachineCase {
  readonly run: Run;
  readonly printed: readonly bigint[];
}

/** How a machine differs from one that takes any inputs and prints all of its outputs. */
interface Habits {
  /** Where its last output stands among the numbers that it prints. */
  readonly place: number;
  readonly builtIn: bigint | undefined;
  readonly printsEveryOutput: boolean;
  /** Whether it ends badly even after a right output, so that this tells nothing about a case. */
  readonly alwaysEndsBadly: boolean;
}

/** Many machines have room for just as many cells as the real program of their day has, or a multiple. */
const REAL_LENGTHS = { 5: 678, 9: 973 };
const REAL_INPUTS = [1n, 2n, 5n];
const LATER_OPCODES = /\b(jnz|jz|lt|eq)\b/;

function programOf(source: string, level: 5 | 9): Value[] {
  const { cells } = assembleSource(source);
  return [...cells, ...Array<number>(REAL_LENGTHS[level] - cells.length).fill(0)];
}

const fileOf = (source: string, level: 5 | 9): string => `${programOf(source, level).join()}\n`;
const titleOf = ({ group, name }: MachineCase): string => `${group}: ${name}`;

/** Whether the input arrives; and for a machine that is wrong there, whether the program does. */
function triesFor(cases: readonly MachineCase[], level: 5 | 9): Try[] {
  const probe = cases.filter(({ name }) => name === INPUT_PROBE.name);
  return [...probe, cases[0]].map(({ source, inputs, output }) => {
    const fine = [output, ...REAL_INPUTS.map((input) => input + INPUT_PROBE.adds)];
    return {
      file: fileOf(source, level),
      inputs,
      works: ({ stdout }) => numbersIn(stdout).some((number) => fine.includes(number)),
    };
  });
}

function habitsOf(taken: readonly Taken[]): Habits {
  const place = placeOfOutput(
    taken
      .filter(({ inputs }) => inputs.length === 0)
      .map(({ printed, output }) => ({ printed, right: output })),
  );
  const printedFor = (wanted: string): readonly bigint[] =>
    taken.find(({ name }) => name === wanted)?.printed ?? [];
  const probed = printedFor(INPUT_PROBE.name).at(place);
  return {
    place,
    builtIn: REAL_INPUTS.find((input) => input + INPUT_PROBE.adds === probed),
    printsEveryOutput: printedFor(SEVERAL_OUTPUTS).length > taken[0].printed.length,
    alwaysEndsBadly: taken.every(({ run }) => run.trouble),
  };
}

/** A machine with its input built in solves one puzzle, and is held only to what that one needs. */
function isUsual(
  { name, met }: MachineCase,
  { builtIn, printsEveryOutput }: Habits,
  level: 5 | 9,
): boolean {
  const runsSelfTest = builtIn === undefined || (level === 5 && builtIn === 1n);
  if (name === INPUT_PROBE.name) return builtIn === undefined;
  if (met === 'on day 5') return level === 5;
  if (met === 'on day 9') return level === 9;
  if (met === 'in a self-test') return runsSelfTest;
  if (met === 'before the last output') return runsSelfTest && printsEveryOutput;
  return met === 'always';
}

function whyUntested({ inputs, met, group, run }: Taken, { builtIn }: Habits): string | undefined {
  if (builtIn !== undefined && inputs.length > 0 && (met === 'never' || group === 'big'))
    return 'the input is built in';
  if (met === 'on day 9' && run.trouble?.kind === 'output limit')
    return 'it prints too much on a long run';
  return undefined;
}

const ranAgain = ({ name, printed }: Taken): boolean =>
  name === SECOND_RUN.name && printed.includes(SECOND_RUN.again);

function resultOf(
  taken: Taken,
  { place, builtIn, alwaysEndsBadly }: Habits,
  level: 5 | 9,
): MachineResult {
  const program = programOf(taken.source, level);
  const usesBuiltIn =
    builtIn !== undefined && taken.inputs.length > 0 && taken.name !== INPUT_PROBE.name;
  const inputs = usesBuiltIn ? [builtIn] : taken.inputs;
  return {
    name: titleOf(taken),
    program,
    inputs,
    right: endingOf(program, inputs).last as bigint,
    given: ranAgain(taken) ? SECOND_RUN.again : outputIn(taken.printed, place),
    hasEndedWell: alwaysEndsBadly || !taken.run.trouble,
  };
}

/** Counted from the start, the place is that of the first output. A self-test's zeros come before the last. */
function outputIn(printed: readonly bigint[], place: number): bigint | undefined {
  return place < 0 ? printed.at(place) : printed.slice(place).find((number) => number !== 0n);
}

function complaintOf(
  { name, program, inputs, right, given }: MachineResult,
  causes: readonly Cause[],
): Complaint {
  const code = shorten(program.join().replace(/(,0){3,}$/, ',0,0,…'), 100);
  const withInputs = inputs.length > 0 ? ` given ${inputs.join(', ')}` : '';
  return {
    kind: 'wrong',
    message: `${code}${withInputs} should output ${right}, but gave ${shorten(`${given ?? 'nothing'}`, 80)}`,
    mistakes: causes
      .filter(({ cases }) => cases.includes(name))
      .flatMap(({ findings }) => findings),
  };
}

/** Most cases are as small as they can be. One that tries every mode is cut down to a piece that fails. */
async function smallestLike(
  { source, pieces }: MachineCase,
  { inputs, right, given }: MachineResult,
  { place }: Habits,
  level: 5 | 9,
  feed: Feeder,
): Promise<Smallest> {
  for (const [at, piece] of pieces.entries()) {
    const file = fileOf(piece, level);
    const wrong = outputIn(numbersIn((await feed(file, [])).stdout), place) ?? null;
    const wanted = endingOf(programOf(piece, level), []).last as bigint;
    if (wrong !== wanted) return { file, inputs, right: wanted, wrong, runs: at + 1 };
  }
  return { file: fileOf(source, level), inputs, right, wrong: given ?? null, runs: pieces.length };
}

async function judge(all: readonly Taken[], level: 5 | 9, feed: Feeder): Promise<Report> {
  const habits = habitsOf(all);
  const taken = all.filter((each) => whyUntested(each, habits) === undefined);
  const results = taken.map((each) => resultOf(each, habits, level));
  const causes = [
    ...taken.filter(ranAgain).map((each) => notReloaded(titleOf(each))),
    ...machineCauses(
      results.filter((_, at) => !ranAgain(taken[at])),
      level,
    ),
  ];
  const outcomes = taken.map((each, at) => ({
    name: titleOf(each),
    file: fileOf(each.source, level),
    run: each.run,
    isUsual: isUsual(each, habits, level),
    complaints: results[at].given === results[at].right ? [] : [complaintOf(results[at], causes)],
  }));
  const open = outcomes.findIndex(
    (outcome) =>
      outcome.isUsual &&
      outcome.complaints.some(({ mistakes = [] }) => mistakes.every(({ weak }) => weak)),
  );
  const hasRun = results.some(({ given }) => given !== undefined);
  return {
    outcomes,
    causes,
    untested: all.flatMap((each) => {
      const reason = whyUntested(each, habits);
      return reason === undefined ? [] : [{ name: titleOf(each), reason }];
    }),
    smallest:
      open >= 0 && hasRun
        ? await smallestLike(taken[open], results[open], habits, level, feed)
        : undefined,
    constant: undefined,
  };
}

export function machineExam({ level, big, part }: Settings): Exam {
  const isFirstHalfOfDay5 = level === 5 && part === 1;
  const cases = machineCases(level, big).filter(
    ({ source }) => !(isFirstHalfOfDay5 && LATER_OPCODES.test(source)),
  );
  return {
    size: cases.length,
    async sit(runner) {
      const feed = await findFeeder(runner, triesFor(cases, level));
      const taken: Taken[] = [];
      for (const each of cases) {
        const run = await feed(fileOf(each.source, level), each.inputs);
        taken.push({ ...each, run, printed: numbersIn(run.stdout) });
        const constant =
          taken.length === RUNS_TO_TELL && constantIn(taken.map(({ printed }) => printed));
        if (constant) return { ...(await judge(taken, level, feed)), constant };
      }
      return judge(taken, level, feed);
    },
  };
}
