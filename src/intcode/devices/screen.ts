import type { Value } from '../../base/value.js';
import { isFrom0To, type Controls, type Device, type DeviceStop } from './device.js';
import { Tiles } from './tiles.js';

export const JOYSTICK: Controls = { keys: { left: -1, down: 0, right: 1 }, idle: 0 };

/** Takes triples of x, y and tile. The place −1, 0 is the score. */
export class Screen implements Device {
  readonly name = 'screen';

  constructor(
    readonly tiles = new Tiles(),
    public score: Value | undefined = undefined,
    private readonly place: Value[] = [],
  ) {}

  onOutput(value: Value): DeviceStop | undefined {
    if (this.place.length < 2) {
      this.place.push(value);
      return undefined;
    }
    const [x, y] = this.place.splice(0);
    if (x === -1 && y === 0) {
      this.score = value;
      return undefined;
    }
    if (!isFrom0To(9, value)) return { problem: 'bad output', role: 'tile', value };
    const isDrawn = typeof x === 'number' && typeof y === 'number' && this.tiles.draw(x, y, value);
    return isDrawn ? undefined : { problem: 'too large', x, y };
  }

  clone(): Screen {
    return new Screen(this.tiles.clone(), this.score, [...this.place]);
  }
}
