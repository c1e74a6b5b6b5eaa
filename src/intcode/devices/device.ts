// A device sits outside a machine. It turns the outputs into a picture, and may supply the inputs.
import type { Value } from '../../base/value.js';
import type { TileMap, Tiles } from './tiles.js';

export const DEVICE_NAMES = ['screen', 'painter', 'droid'] as const;
export type DeviceName = (typeof DEVICE_NAMES)[number];

/** Clockwise, so that a turn to the right is the next one. */
export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** Where a painter or a droid stands. Up is towards smaller y. */
export interface Robot {
  readonly x: number;
  readonly y: number;
  readonly facing: Direction;
}

export function movedOn({ x, y, facing }: Robot): Robot {
  const [across, down] = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] }[facing];
  return { x: x + across, y: y + down, facing };
}

/** Why a device cannot take an output. */
export type DeviceStop =
  | {
      readonly problem: 'bad output';
      readonly role: 'tile' | 'colour' | 'turn' | 'status';
      readonly value: Value;
    }
  | { readonly problem: 'no move' }
  | { readonly problem: 'too large'; readonly x: Value; readonly y: Value };

export interface Device {
  readonly name: DeviceName;
  readonly tiles: Tiles;
  readonly score?: Value | undefined;
  readonly robot?: Robot;
  /** The input that it has of its own, where the user gives none. */
  supply?(): Value;
  /** Hears of each input that the program takes, in its place among the outputs. */
  onInput?(value: Value): void;
  onOutput(value: Value): DeviceStop | undefined;
  clone(): Device;
}

/** How a person drives a device. */
export interface Controls {
  readonly keys: Partial<Readonly<Record<Direction, number>>>;
  /** The input for a frame in which no key is down. Without one, it waits for a key. */
  readonly idle?: number;
}

/** All that there is to show of a device, as plain data. */
export interface Scene {
  readonly device: DeviceName;
  readonly map: TileMap;
  readonly score: Value | undefined;
  readonly robot: Robot | undefined;
}

/** A robot is left out once its program has halted, since it would stand in the finished picture. */
export function sceneOf({ name, tiles, score, robot }: Device, hasHalted: boolean): Scene {
  const shown = hasHalted ? undefined : robot;
  return { device: name, map: tiles.toMap(shown), score, robot: shown };
}

export const isFrom0To = (most: number, value: Value): value is number =>
  value >= 0 && value <= most;
