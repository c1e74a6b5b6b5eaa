import { printable } from '../../base/printable.js';
import type { Work } from '../../base/work.js';
import { chooseEngine, type EngineName } from '../../intcode/choose-engine.js';
import { formatStep, trace } from '../../intcode/debugger/trace.js';
import { execute, type Engine } from '../../intcode/machine/engine.js';
import type { Memory } from '../../intcode/machine/memory.js';
import type { Plan } from '../../intcode/machine/plan.js';
import { MachineState } from '../../intcode/machine/state.js';
import type { StopReason } from '../../intcode/machine/stop.js';
import { describeFault, describeStop } from '../../intcode/machine/wording.js';
import type { CellSetting } from '../arguments.js';
import { drive } from '../drive.js';
import { EXIT, Failure, type Status } from '../exit.js';
import { nameOf, readProgram, STANDARD_INPUT, withFile } from '../io/files.js';
import { asBigints, printingJson } from '../io/json.js';
import { askedInputs, givenInputs, type InputOptions } from '../io/machine-input.js';
import { outputPrinter, type OutputPrinter } from '../io/machine-output.js';
import { printing, printLine, tell } from '../io/output.js';
import { FOR_WAITING } from '../reports/advice.js';

interface Options extends InputOptions {
  readonly set?: readonly CellSetting[];
  readonly trace?: boolean;
  readonly memory?: boolean;
  readonly maxSteps?: number;
  readonly engine: EngineName;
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
  readonly printer: OutputPrinter;

  constructor(
    private readonly machine: MachineState,
    private readonly options: Options,
  ) {
    this.printer = outputPrinter(options);
  }

  *streamedDuring(work: Work<StopReason>): Work<StopReason> {
    for (let slice = work.next(); ; slice = work.next()) {
      const values = this.options.json ? [] : this.machine.takeOutputs();
      this.count += values.length;
      this.printer.print(values);
      if (slice.done) return slice.value;
      yield slice.value;
    }
  }
}

async function runToEnd(
  engine: Engine,
  outputs: Outputs,
  canAsk: boolean,
  options: Options,
): Promise<StopReason> {
  const { maxSteps = Infinity, bytes, json } = options;
  const machine = engine.state;
  const tellStep = (plan: Plan): void => {
    // Standard output must hold only the JSON, or the bytes.
    if (json || bytes) return tell(formatStep(plan));
    outputs.printer.endLine();
    printLine(formatStep(plan));
  };
  const asked = askedInputs(options);
  try {
    for (;;) {
      const work = options.trace ? trace(machine, maxSteps, tellStep) : execute(engine, maxSteps);
      const stop = await drive(outputs.streamedDuring(work));
      const more = stop.status === 'waiting' && canAsk ? await asked.next() : undefined;
      if (!more || more.done) return stop;
      for (const value of more.value) machine.addInput(value);
    }
  } finally {
    outputs.printer.endLine();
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

function tellStop(file: string, stop: StopReason): void {
  if (stop.status === 'halted' && !stop.ranOffTheEnd) return;
  const warning = stop.status === 'halted' ? 'warning: ' : '';
  const advice = stop.status === 'waiting' ? `; ${FOR_WAITING}` : '';
  tell(`${printable(nameOf(file))}: ${warning}${describeStop(stop)}${advice}`);
}

export function run(named: string | undefined, options: Options): Promise<Status> {
  return withFile(named, options, async (file) => {
    const fromStdin = [file, options.inputFile].filter((name) => name === STANDARD_INPUT).length;
    if (fromStdin > 1)
      throw new Failure('the program and its inputs cannot both be standard input');
    const program = await readProgram(file);
    const machine = MachineState.start(program);
    const { memory } = machine;
    for (const [address, value] of options.set ?? []) memory.write(address, value);
    for (const value of await givenInputs(options)) machine.addInput(value);

    const outputs = new Outputs(machine, options);
    const stop = await runToEnd(
      chooseEngine(machine, options.engine),
      outputs,
      fromStdin === 0,
      options,
    );
    if (options.json) {
      await drive(
        printingJson({
          file,
          status: stop.status,
          outputs: asBigints(machine.outputs),
          cell0: BigInt(memory.read(0)),
          steps: BigInt(machine.steps),
          memory: options.memory ? memoryJson(memory) : undefined,
          fault:
            stop.status === 'fault'
              ? { address: stop.address, message: describeFault(stop) }
              : undefined,
        }),
      );
    } else {
      // A program without outputs, as on day 2, leaves its result in cell 0.
      if (outputs.count === 0 && !options.bytes && stop.status === 'halted')
        printLine(`Cell 0: ${memory.read(0)}`);
      if (options.memory) await drive(printing(memoryLines(memory)));
    }
    tellStop(file, stop);
    return STATUSES[stop.status];
  });
}
