import type { Value } from '../../base/value.js';
import type { Work } from '../../base/work.js';
import type { MachineState } from '../machine/state.js';
import type { StopReason } from '../machine/stop.js';
import type { Device } from './device.js';
import { DeviceDriver, type Refusal, type RunEnd } from './driver.js';

interface Options {
  /** Leaves the outputs in the machine. */
  readonly keepsOutputs?: boolean | undefined;
  readonly afterOutput?: (() => void) | undefined;
  readonly beforeInput?: (() => void) | undefined;
}

/** A run from start to end with a device. The machine gets one input at a time, so the device hears all in order. */
export class DeviceRun {
  readonly #driver: DeviceDriver;
  #queue: readonly Value[];
  #queued = 0;
  #outputsSeen = 0;

  /** `advance` runs the machine until it stops. The inputs that the machine has queued come first. */
  constructor(
    readonly machine: MachineState,
    readonly device: Device,
    private readonly advance: () => Work<StopReason>,
    private readonly options: Options = {},
  ) {
    this.#driver = new DeviceDriver(device);
    this.#queue = machine.inputs.splice(machine.inputsTaken);
  }

  /** These come before the device's own. */
  queue(values: readonly Value[]): void {
    this.#queue = this.#queue.slice(this.#queued).concat(values);
    this.#queued = 0;
  }

  /** Gives the waiting machine its next input, if there is one. */
  feed(): boolean {
    const value = this.#driver.nextInput(this.#queue.at(this.#queued));
    if (value === undefined) return false;
    if (this.#queued < this.#queue.length) this.#queued++;
    this.options.beforeInput?.();
    this.machine.addInput(value);
    this.#driver.onInput(value);
    return true;
  }

  /** Runs until the machine wants another input, or stops. */
  *runToInput(): Work<RunEnd> {
    const work = this.advance();
    for (;;) {
      const slice = work.next();
      const refusal = this.#draw();
      if (refusal) return refusal;
      if (slice.done) return slice.value;
      yield slice.value;
    }
  }

  /** Runs until there is no input left, or the machine stops. */
  *runToEnd(): Work<RunEnd> {
    for (;;) {
      const end = yield* this.runToInput();
      if (end.status !== 'waiting' || !this.feed()) return end;
      yield { task: 'running', done: this.machine.steps };
    }
  }

  #draw(): Refusal | undefined {
    const { machine, options } = this;
    const outputs = options.keepsOutputs
      ? machine.outputs.slice(this.#outputsSeen)
      : machine.takeOutputs();
    this.#outputsSeen += outputs.length;
    for (const value of outputs) {
      const refusal = this.#driver.onOutput(value);
      if (refusal) return refusal;
      options.afterOutput?.();
    }
    return undefined;
  }
}
