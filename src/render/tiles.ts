// The one renderer of what devices draw: for the terminal, files and the page.
import { shorten } from '../base/printable.js';
import type { DeviceName, Direction, Scene } from '../intcode/devices/device.js';
import { DIRECTIONS } from '../intcode/devices/device.js';
import { BLANK } from '../intcode/devices/tiles.js';
import { blankPicture, type Colour, type Picture } from './picture.js';
import { drawInTerminal, type Lettering, type Terminal } from './terminal.js';
import { DARK, type Theme } from './theme.js';

/** Whether a point of a tile is inside. Both run from −1 to 1, and `down` is behind a robot. */
type Shape = (across: number, down: number) => boolean;

const FULL: Shape = () => true;
const BRICK: Shape = (across, down) => Math.max(Math.abs(across), Math.abs(down)) < 0.86;
const BAR: Shape = (_, down) => down < -0.1;
const DISC: Shape = (across, down) => Math.hypot(across, down) < 0.8;
const ARROW: Shape = (across, down) => down < 0.8 && Math.abs(across) < (down + 1) * 0.5;

interface Look {
  readonly name: string;
  readonly letter: string;
  readonly colour: Colour;
  readonly shape: Shape;
  /** In a terminal with colour. */
  readonly blocks: string;
}

const NIGHT: Colour = [8, 14, 30];
const DUSK: Colour = [19, 34, 66];
const SLATE: Colour = [84, 104, 146];
const SKY: Colour = [62, 156, 204];
const GOLD: Colour = [255, 214, 102];
const SNOW: Colour = [236, 243, 255];
const CORAL: Colour = [255, 128, 102];
/** For the digits that a device gives no meaning. */
// prettier-ignore
const OTHERS: readonly Colour[] = [
  DUSK, SNOW, SKY, GOLD, SLATE, [232, 128, 72], [214, 92, 140], [96, 196, 148], [156, 128, 232], [168, 212, 236],
];

const look = (name: string, letter: string, colour: Colour, shape = FULL, blocks = '██'): Look => ({
  name,
  letter,
  colour,
  shape,
  blocks,
});

const LOOKS: Readonly<Record<DeviceName, readonly Look[]>> = {
  screen: [
    look('empty', ' ', NIGHT),
    look('wall', '#', SLATE),
    look('block', '=', SKY, BRICK, '█▉'),
    look('paddle', '_', SNOW, BAR, '▀▀'),
    look('ball', 'o', GOLD, DISC, '● '),
  ],
  painter: [look('black', '.', DUSK), look('white', '#', SNOW)],
  droid: [look('wall', '#', SLATE), look('floor', '.', DUSK), look('goal', 'O', GOLD, DISC, '● ')],
};

/** The shades past the ten digits and `BLANK`: a robot that faces each way. */
const ROBOT = BLANK + 1;
const ROBOT_LETTERS = '^>v<';

/** On a light ground, what is brightest has to be darkest. */
const BY_DAY = new Map<Colour, Colour>([
  [NIGHT, [255, 255, 255]],
  [DUSK, [224, 232, 244]],
  [SNOW, [20, 28, 46]],
  [GOLD, [226, 150, 0]],
]);

function looksOf(device: DeviceName, theme = DARK): Look[] {
  const looks = [
    ...OTHERS.map(
      (colour, tile) => LOOKS[device][tile] ?? look(`tile ${tile}`, String(tile), colour, BRICK),
    ),
    look('nothing drawn', ' ', NIGHT),
    ...DIRECTIONS.map((_, at) => look('robot', ROBOT_LETTERS[at], CORAL, FULL, `${'▲►▼◄'[at]} `)),
  ];
  if (theme.name === 'dark') return looks;
  return looks.map((each) => ({ ...each, colour: BY_DAY.get(each.colour) ?? each.colour }));
}

export const nameOfTile = (device: DeviceName, tile: number): string => looksOf(device)[tile].name;

const turned =
  (shape: Shape, facing: Direction): Shape =>
  (across, down) =>
    ({
      up: shape(across, down),
      right: shape(down, -across),
      down: shape(across, -down),
      left: shape(down, across),
    })[facing];

/** Below this many pixels, a tile is a plain square. */
const SMALLEST_SHAPE = 5;

/** `size` pixels to a tile. */
export function drawScene({ device, map, robot }: Scene, size: number, theme = DARK): Picture {
  const looks = looksOf(device, theme);
  const palette = looks.map(({ colour }) => colour);
  const picture = blankPicture(map.width * size, map.height * size, palette, BLANK);
  const maskOf = (shape: Shape): number[] => {
    const middle = (pixel: number): number => (2 * pixel + 1) / size - 1;
    const offsets: number[] = [];
    for (let y = 0; y < size; y++)
      for (let x = 0; x < size; x++)
        if (size < SMALLEST_SHAPE || shape(middle(x), middle(y)))
          offsets.push(y * picture.width + x);
    return offsets;
  };
  const stamp = (x: number, y: number, mask: readonly number[], shade: number): void => {
    const corner = (y * picture.width + x) * size;
    for (const offset of mask) picture.shades[corner + offset] = shade;
  };
  const masks = looks.map(({ shape }) => maskOf(shape));
  map.tiles.forEach((tile, at) => {
    if (tile !== BLANK) stamp(at % map.width, Math.floor(at / map.width), masks[tile], tile);
  });
  if (robot) {
    const { x, y, facing } = robot;
    stamp(
      x - map.left,
      y - map.top,
      maskOf(turned(ARROW, facing)),
      ROBOT + DIRECTIONS.indexOf(facing),
    );
  }
  return picture;
}

/** A scene that fits. Each tile stands for a square of them, and is its highest, so a lone one still shows. */
export function shrunkScene(scene: Scene, columns: number, rows: number): Scene {
  const { map, robot } = scene;
  const side = Math.ceil(
    Math.max(map.width / Math.max(1, columns), map.height / Math.max(1, rows)),
  );
  if (side <= 1) return scene;
  const width = Math.ceil(map.width / side);
  const height = Math.ceil(map.height / side);
  const tiles = new Uint8Array(width * height).fill(BLANK);
  for (let y = 0, from = 0; y < map.height; y++) {
    for (let x = 0; x < map.width; x++) {
      const tile = map.tiles[from++];
      if (tile === BLANK) continue;
      const to = Math.floor(y / side) * width + Math.floor(x / side);
      if (tiles[to] === BLANK || tile > tiles[to]) tiles[to] = tile;
    }
  }
  return {
    ...scene,
    map: { left: 0, top: 0, width, height, tiles },
    robot: robot && {
      ...robot,
      x: Math.floor((robot.x - map.left) / side),
      y: Math.floor((robot.y - map.top) / side),
    },
  };
}

export const captionOf = ({ score }: Scene): string =>
  score === undefined ? '' : `score ${shorten(String(score), 40)}`;

export function drawSceneInTerminal(
  scene: Scene,
  terminal: Terminal,
  theme: Theme = DARK,
): string[] {
  const looks = looksOf(scene.device, theme);
  const lettering: Lettering = {
    plain: (shade) => looks[shade].letter,
    coloured: (shade) => [looks[shade].blocks, looks[shade].colour, looks[BLANK].colour],
  };
  const { columns, rows, depth } = terminal;
  const fitting = shrunkScene(scene, columns, depth >= 8 ? 2 * rows : rows);
  return drawInTerminal(drawScene(fitting, 1, theme), lettering, terminal);
}
