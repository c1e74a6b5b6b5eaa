import type { Size } from '../widgets/use-size.js';
import { WHOLE_GRID, type Camera } from '../workspace/document.js';

export type Point = readonly [x: number, y: number];

const MARGIN = 14;
const LARGEST_CELL = 120;

/** Converts between cells and pixels, for one camera, grid and canvas. */
export class Projection {
  /** A cell's side in pixels, and where the grid's corner falls. */
  readonly side: number;
  readonly left: number;
  readonly top: number;
  readonly #fittedSide: number;

  constructor(
    private readonly camera: Camera,
    readonly grid: Size,
    readonly canvas: Size,
  ) {
    const room = (length: number): number => Math.max(1, length - 2 * MARGIN);
    this.#fittedSide = Math.min(
      room(canvas.width) / grid.width,
      room(canvas.height) / grid.height,
      LARGEST_CELL,
    );
    this.side = Math.min(LARGEST_CELL, this.#fittedSide * camera.zoom);
    this.left = canvas.width / 2 - camera.x * grid.width * this.side;
    this.top = canvas.height / 2 - camera.y * grid.height * this.side;
  }

  /** The cells on the straight way between two points, since a quick pointer reports few of them. */
  cellsBetween([x1, y1]: Point, [x2, y2]: Point): number[] {
    const samples = Math.ceil((2 * Math.hypot(x2 - x1, y2 - y1)) / this.side);
    const cells = Array.from({ length: samples + 1 }, (_, at) => {
      const share = at / (samples || 1);
      return this.cellAt(x1 + (x2 - x1) * share, y1 + (y2 - y1) * share);
    });
    return [...new Set(cells)].filter((cell) => cell !== undefined);
  }

  cellAt(x: number, y: number): number | undefined {
    const column = Math.floor((x - this.left) / this.side);
    const row = Math.floor((y - this.top) / this.side);
    const isInside = column >= 0 && row >= 0 && column < this.grid.width && row < this.grid.height;
    return isInside ? row * this.grid.width + column : undefined;
  }

  centreOf(cell: number): [x: number, y: number] {
    const { width } = this.grid;
    return [
      this.left + ((cell % width) + 0.5) * this.side,
      this.top + (Math.floor(cell / width) + 0.5) * this.side,
    ];
  }

  /** The columns and rows in view, each as its first and its end. */
  visible(): [left: number, top: number, right: number, bottom: number] {
    const { left, top, side, grid, canvas } = this;
    return [
      Math.max(0, Math.floor(-left / side)),
      Math.max(0, Math.floor(-top / side)),
      Math.min(grid.width, Math.ceil((canvas.width - left) / side)),
      Math.min(grid.height, Math.ceil((canvas.height - top) / side)),
    ];
  }

  panned(right: number, down: number, zoom = this.camera.zoom): Camera {
    const clamp = (share: number): number => Math.max(0, Math.min(1, share));
    const { x, y } = this.camera;
    if (zoom === 1) return WHOLE_GRID;
    return {
      zoom,
      x: clamp(x - right / this.side / this.grid.width),
      y: clamp(y - down / this.side / this.grid.height),
    };
  }

  /** Zooms so that the point under (x, y) stays there. */
  zoomed(factor: number, x = this.canvas.width / 2, y = this.canvas.height / 2): Camera {
    const zoom = Math.max(1, Math.min(LARGEST_CELL, this.side * factor) / this.#fittedSide);
    const drift = this.side / (this.#fittedSide * zoom) - 1;
    return this.panned(
      (x - this.canvas.width / 2) * drift,
      (y - this.canvas.height / 2) * drift,
      zoom,
    );
  }

  /** Pans to a cell, if it is out of view. */
  showing(cell: number): Camera {
    const [x, y] = this.centreOf(cell);
    const { width, height } = this.canvas;
    return x > 0 && y > 0 && x < width && y < height
      ? this.camera
      : this.panned(width / 2 - x, height / 2 - y);
  }
}
