// Finds the device that a program's outputs fit, by a short run with each.
import type { Value } from '../../base/value.js';
import { finish, type Work } from '../../base/work.js';
import { chooseEngine } from '../choose-engine.js';
import { MachineState } from '../machine/state.js';
import { stepLimit, type StopReason } from '../machine/stop.js';
import { DEVICES } from './catalogue.js';
import { DeviceRun } from './device-run.js';
import { DEVICE_NAMES, type DeviceName } from './device.js';
import { BLANK } from './tiles.js';

const EFFORT = 30_000;
const INPUTS_TRIED = 24;
/** A robot's program answers each input with just this many outputs. */
const OUTPUTS_FOR_AN_INPUT = { screen: undefined, painter: 2, droid: 1 };
const FEWEST_TILES = { screen: 12, painter: 4, droid: 4 };

function fits(start: MachineState, name: DeviceName): boolean {
  const machine = start.clone();
  const engine = chooseEngine(machine, 'interpreter');
  const { create, controls } = DEVICES[name];
  const advance = function* (): Work<StopReason> {
    yield { task: 'running', done: machine.steps };
    return engine.advance(Infinity, EFFORT - machine.effort) ?? stepLimit(machine.steps);
  };
  const run = new DeviceRun(machine, create(), advance, { keepsOutputs: true });
  const keys = Object.values(controls?.keys ?? {});
  if (controls)
    run.queue(Array.from({ length: INPUTS_TRIED }, (_, at) => keys[(at >> 1) % keys.length]));
  const each = OUTPUTS_FOR_AN_INPUT[name];
  for (let given = 0; given < INPUTS_TRIED; given++) {
    const { status } = finish(run.runToInput());
    if (status === 'refused' || status === 'fault') return false;
    if (status !== 'waiting') break;
    if (each !== undefined && machine.outputs.length !== each * given) return false;
    run.feed();
  }
  const drawn = run.device.tiles.toMap().tiles.filter((tile) => tile !== BLANK);
  return drawn.length >= FEWEST_TILES[name] && (name !== 'screen' || new Set(drawn).size > 1);
}

export function suggestDevice(program: readonly Value[]): DeviceName | undefined {
  const start = MachineState.start(program);
  return DEVICE_NAMES.findLast((name) => fits(start, name));
}
