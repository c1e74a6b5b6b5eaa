import type { Value } from '../../base/value.js';
import type { Work } from '../../base/work.js';
import type { MachineState } from '../machine/state.js';
import type { StopReason } from '../machine/stop.js';
import type { Device, DeviceStop } from './device.js';

export type RunEnd = StopReason | { readonly status: 'device'; readonly stop: DeviceStop };

interface Options {
  /** Leaves the outputs in the machine. */
  readonly keepsOutputs?: boolean | undefined;
  readonly afterOutput?: (() => void) | undefined;
  readonly beforeInput?: (() => void) | undefined;
}

/** A machine with a device attached. It gets one input at a time, so the device hears all in order. */
export class DeviceRun {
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
    this.#queue = machine.inputs.splice(machine.inputsTaken);
  }

  /** These come before the device's own. */
  queue(values: readonly Value[]): void {
    this.#queue = this.#queue.slice(this.#queued).concat(values);
    this.#queued = 0;
  }

  /** Gives the waiting machine its next input, if there is one. */
  feed(): boolean {
    const value =
      this.#queued < this.#queue.length ? this.#queue[this.#queued++] : this.device.supply?.();
    if (value === undefined) return false;
    this.options.beforeInput?.();
    this.machine.addInput(value);
    this.device.onInput?.(value);
    return true;
  }

  /** Runs until the machine wants another input, or stops. */
  *frame(): Work<RunEnd> {
    for (const work = this.advance(); ;) {
      const slice = work.next();
      const stop = this.#draw();
      if (stop) return { status: 'device', stop };
      if (slice.done) return slice.value;
      yield slice.value;
    }
  }

  /** Runs until there is no input left, or the machine stops. */
  *allFrames(): Work<RunEnd> {
    for (;;) {
      const end = yield* this.frame();
      if (end.status !== 'waiting' || !this.feed()) return end;
      yield { task: 'running', done: this.machine.steps };
    }
  }

  #draw(): DeviceStop | undefined {
    const { machine, options } = this;
    const outputs = options.keepsOutputs
      ? machine.outputs.slice(this.#outputsSeen)
      : machine.takeOutputs();
    this.#outputsSeen += outputs.length;
    for (const value of outputs) {
      const stop = this.device.onOutput(value);
      if (stop) return stop;
      options.afterOutput?.();
    }
    return undefined;
  }
}
