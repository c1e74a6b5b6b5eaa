import type { Value } from '../../base/value.js';
import {
  DIRECTIONS,
  isFrom0To,
  movedOn,
  type Device,
  type DeviceStop,
  type Robot,
} from './device.js';
import { BLANK, Tiles } from './tiles.js';

/** Takes pairs of colour and turn, and moves on after each. It supplies the colour under it. */
export class Painter implements Device {
  readonly name = 'painter';

  constructor(
    readonly tiles = new Tiles(),
    public robot: Robot = { x: 0, y: 0, facing: 'up' },
    private hasPainted = false,
  ) {}

  supply(): Value {
    const tile = this.tiles.at(this.robot.x, this.robot.y);
    return tile === BLANK ? 0 : tile;
  }

  onOutput(value: Value): DeviceStop | undefined {
    const { x, y, facing } = this.robot;
    if (this.hasPainted) {
      if (!isFrom0To(1, value)) return { problem: 'bad output', role: 'turn', value };
      const quarters = DIRECTIONS.indexOf(facing) + (value === 1 ? 1 : 3);
      this.robot = movedOn({ x, y, facing: DIRECTIONS[quarters % 4] });
    } else {
      if (!isFrom0To(9, value)) return { problem: 'bad output', role: 'colour', value };
      if (!this.tiles.draw(x, y, value)) return { problem: 'too large', x, y };
    }
    this.hasPainted = !this.hasPainted;
    return undefined;
  }

  clone(): Painter {
    return new Painter(this.tiles.clone(), this.robot, this.hasPainted);
  }
}
