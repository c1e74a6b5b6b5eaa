const DIRECTIONS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Where an arrow key takes a cursor in a table of cells, further with Shift. Other keys give undefined. */
export function moveByArrow(
  event: KeyboardEvent,
  cell: number,
  columns: number,
  cells: number,
  withShift = 10,
): number | undefined {
  if (!(event.key in DIRECTIONS) || event.altKey || event.metaKey) return undefined;
  event.preventDefault();
  const [right, down] = DIRECTIONS[event.key].map((way) => way * (event.shiftKey ? withShift : 1));
  const clamp = (at: number, length: number): number => Math.max(0, Math.min(length - 1, at));
  const x = clamp((cell % columns) + right, columns);
  const y = clamp(Math.floor(cell / columns) + down, Math.ceil(cells / columns));
  return Math.min(cells - 1, y * columns + x);
}
