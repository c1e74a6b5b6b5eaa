import { printable } from '../../input/printable.js';
import type { Value } from '../../input/value.js';
import { AsciiWriter } from '../../intcode/ascii.js';
import { execute } from '../../intcode/execute.js';
import { Interpreter, MAX_HELD_OUTPUTS } from '../../intcode/interpreter.js';
import { CompilingInterpreter } from '../../intcode/jit/compiling-interpreter.js';
import type { Memory } from '../../intcode/memory.js';
import { describeStop, type Stop } from '../../intcode/stop.js';
import { trace } from '../../intcode/trace.js';
import type { Work } from '../../work.js';
import type { Assignment } from '../arguments.js';
import { drive } from '../drive.js';
import { EXIT, Failure, type Status } from '../exit.js';
import { nameOf, readProgram, STANDARD_INPUT, withFile } from '../files.js';
import { asBigints, printJson } from '../json.js';
import { askedInputs, givenInputs, type InputOptions } from '../machine-input.js';
import { print, printAll, printLine, printToStderr, tell } from '../output.js';

interface Options extends InputOptions {
  readonly set?: readonly Assignment[];
  readonly trace?: boolean;
  readonly memory?: boolean;
  readonly maxSteps?: number;
  readonly engine: 'auto' | 'interpreter';
  readonly json?: boolean;
}

const STATUSES = {
  halted: EXIT.ok,
  fault: EXIT.wrong,
  waiting: EXIT.undecided,
  limit: EXIT.undecided,
};
const CELLS_IN_LINE = 16;
const LONGEST_JSON_RUN = 2 ** 24;

/** Prints outputs as they come. With `--json` it leaves them in the machine. */
class Outputs {
  count = 0;
  readonly #ascii = new AsciiWriter();

  constructor(
    private readonly machine: Interpreter,
    private readonly options: Options,
  ) {}

  *streamedDuring(work: Work<Stop>): Work<Stop> {
    for (let slice = work.next(); ; slice = work.next()) {
      if (!this.options.json) printAll(this.#format(this.machine.takeOutputs()));
      if (slice.done) return slice.value;
      yield slice.value;
    }
  }

  endLine(): void {
    if (!this.#ascii.atLineStart) printLine();
    this.#ascii.atLineStart = true;
  }

  *#format(values: readonly Value[]): Generator<string, void, void> {
    this.count += values.length;
    for (const value of values) yield this.options.ascii ? this.#ascii.write(value) : `${value}\n`;
  }
}

async function runToEnd(
  machine: Interpreter,
  outputs: Outputs,
  canAsk: boolean,
  options: Options,
): Promise<Stop> {
  const { maxSteps = Infinity, ascii = false, json } = options;
  // Standard output must stay one line of JSON.
  const tellMove = json ? printToStderr : (line: string): void => (outputs.endLine(), print(line));
  const asked = askedInputs(ascii);
  try {
    for (;;) {
      const work = options.trace ? trace(machine, maxSteps, tellMove) : execute(machine, maxSteps);
      const stop = await drive(outputs.streamedDuring(work));
      const more = stop.status === 'waiting' && canAsk ? await asked.next() : undefined;
      if (!more || more.done) return stop;
      for (const value of more.value) machine.addInput(value);
    }
  } finally {
    outputs.endLine();
    await asked.return();
  }
}

function* memoryLines(memory: Memory): Generator<string, void, void> {
  for (const { start, values } of memory.runs(CELLS_IN_LINE)) yield `${start}: ${values.join()}\n`;
}

function* memoryJson(memory: Memory): Generator<object, void, void> {
  for (const { start, values } of memory.runs(LONGEST_JSON_RUN))
    yield { start, values: asBigints(values) };
}

function tellStop(file: string, stop: Stop): void {
  if (stop.status === 'halted' && !stop.warning) return;
  const warning = stop.status === 'halted' ? 'warning: ' : '';
  const advice = stop.status === 'waiting' ? '; give it more with --input' : '';
  tell(`${printable(nameOf(file))}: ${warning}${describeStop(stop)}${advice}`);
}

export function run(named: string | undefined, options: Options): Promise<Status> {
  return withFile(named, options, async (file) => {
    const fromStdin = [file, options.inputFile].filter((name) => name === STANDARD_INPUT).length;
    if (fromStdin > 1)
      throw new Failure('the program and its inputs cannot both be standard input');
    const program = await readProgram(file);
    const machine =
      options.engine === 'auto' ? new CompilingInterpreter(program) : new Interpreter(program);
    const { memory } = machine;
    for (const [address, value] of options.set ?? []) memory.write(address, value);
    for (const value of await givenInputs(options)) machine.addInput(value);
    if (options.json) machine.outputRoom = MAX_HELD_OUTPUTS;

    const outputs = new Outputs(machine, options);
    const stop = await runToEnd(machine, outputs, fromStdin === 0, options);
    if (options.json) {
      printJson({
        file,
        status: stop.status,
        outputs: asBigints(machine.outputs),
        cell0: BigInt(memory.read(0)),
        steps: BigInt(machine.steps),
        memory: options.memory ? memoryJson(memory) : undefined,
        fault:
          stop.status === 'fault' ? { address: stop.address, message: stop.message } : undefined,
      });
    } else {
      // A program without outputs, as on day 2, leaves its result in cell 0.
      if (outputs.count === 0 && stop.status === 'halted') printLine(`Cell 0: ${memory.read(0)}`);
      if (options.memory) printAll(memoryLines(memory));
    }
    tellStop(file, stop);
    return STATUSES[stop.status];
  });
}
