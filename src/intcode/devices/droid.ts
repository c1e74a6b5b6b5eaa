import type { Value } from '../../base/value.js';
import {
  DIRECTIONS,
  isFrom0To,
  movedOn,
  type Controls,
  type Device,
  type DeviceStop,
  type Direction,
  type Robot,
} from './device.js';
import { Tiles } from './tiles.js';

export const COMPASS: Controls = { keys: { up: 1, down: 2, left: 3, right: 4 } };
const WALL = 0;
const FLOOR = 1;
const GOAL = 2;

function startingFloor(): Tiles {
  const tiles = new Tiles();
  tiles.draw(0, 0, FLOOR);
  return tiles;
}

/** Each output answers the move that was last asked for, and is the tile that lies that way. */
export class Droid implements Device {
  readonly name = 'droid';

  constructor(
    readonly tiles = startingFloor(),
    public robot: Robot = { x: 0, y: 0, facing: 'up' },
    private asked: Direction | undefined = undefined,
  ) {}

  onInput(value: Value): void {
    this.asked = DIRECTIONS.find((direction) => COMPASS.keys[direction] === value);
  }

  onOutput(value: Value): DeviceStop | undefined {
    if (!isFrom0To(GOAL, value)) return { problem: 'bad output', role: 'status', value };
    if (!this.asked) return { problem: 'no move' };
    const turned = { ...this.robot, facing: this.asked };
    const ahead = movedOn(turned);
    if (!this.tiles.draw(ahead.x, ahead.y, value)) return { problem: 'too large', ...ahead };
    this.robot = value === WALL ? turned : ahead;
    this.asked = undefined;
    return undefined;
  }

  clone(): Droid {
    return new Droid(this.tiles.clone(), this.robot, this.asked);
  }
}
