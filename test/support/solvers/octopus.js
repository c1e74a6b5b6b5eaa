// The octopus grid as people solve it. Each `has(…)` is one bug, named by its catalogue id.

/** Many buggy grids never sync. */
const MOST_STEPS = 2500;

const clamp = (index, size) => Math.max(0, Math.min(size - 1, index));

function around(grid, row, column, has) {
  const height = grid.length;
  const width = grid[0].length;
  // As Python's range(-1, 1) gives.
  const offsets = has('neighbour-loop') ? [-1, 0] : [-1, 0, 1];
  const cells = [];
  for (const dr of offsets) {
    for (const dc of offsets) {
      let r = row + dr;
      let c = column + dc;
      if ((!dr && !dc) || (has('no-diagonals') && dr && dc)) continue;
      if (has('missing-neighbour') && dr === 1 && dc === -1) continue;
      if (has('neighbour-repeated') && dr === 1 && dc === 1) c = column - 1;
      if (has('edge-skipped') && (r <= 0 || c <= 0)) continue;
      if (has('edge-clamped')) [r, c] = [clamp(r, height), clamp(c, width)];
      if (has('row-and-column-swapped')) [r, c] = [c, r];
      if (has('wraps-around')) [r, c] = [r === -1 ? height - 1 : r, c === -1 ? width - 1 : c];
      if (has('row-spill'))
        [r, c] = [Math.floor((r * width + c) / width), (r * width + c + width) % width];
      if (grid[r]?.[c] !== undefined) cells.push([r, c]);
    }
  }
  return cells;
}

const keyOf = (row, column) => 1000 * row + column;

function cellsOf(grid) {
  const cells = [];
  for (let r = 0; r < grid.length; r++) for (let c = 0; c < grid[r].length; c++) cells.push([r, c]);
  return cells;
}

/** Flashes on reaching 10, with no marks, though the scan then finds those cells again. */
function flashUnmarked(grid, has) {
  let count = 0;
  const flash = (row, column) => {
    count++;
    for (const [r, c] of around(grid, row, column, has)) if (++grid[r][c] === 10) flash(r, c);
  };
  for (const [r, c] of cellsOf(grid)) grid[r][c]++;
  for (const [r, c] of cellsOf(grid)) if (grid[r][c] > 9) flash(r, c);
  return count;
}

/** Raises and flashes in one pass, and takes a 0 for "has flashed". */
function flashInFirstPass(grid, has) {
  let count = 0;
  const raise = (row, column) => {
    if (++grid[row][column] <= 9) return;
    grid[row][column] = 0;
    count++;
    for (const [r, c] of around(grid, row, column, has)) if (grid[r][c] !== 0) raise(r, c);
  };
  for (const [r, c] of cellsOf(grid)) raise(r, c);
  return count;
}

/** Scans the grid until nothing new flashes. */
function flashByScans(grid, has, top, flashed) {
  const all = cellsOf(grid);
  let count = 0;
  for (const [r, c] of all) grid[r][c]++;
  for (let before = -1; count > before;) {
    before = count;
    const later = new Map();
    for (const [row, column] of all) {
      const energy = grid[row][column];
      const isReady = has('flash-at-exactly-ten') ? energy === 10 : energy > top;
      if (!isReady || flashed.has(keyOf(row, column))) continue;
      flashed.add(keyOf(row, column));
      count++;
      if (has('charged-after-flash')) grid[row][column] = 0;
      for (const [r, c] of around(grid, row, column, has)) {
        if (has('neighbours-deduplicated')) later.set(keyOf(r, c), [r, c]);
        else grid[r][c]++;
      }
    }
    for (const [r, c] of later.values()) grid[r][c]++;
    if (has('no-cascade')) break;
  }
  return count;
}

function stepCells(grid, has, marks) {
  const top = has('flash-at-nine') ? 8 : has('flash-at-eleven') ? 10 : 9;
  let count;
  if (has('flashes-twice')) count = flashUnmarked(grid, has);
  else if (has('cascade-in-first-pass')) count = flashInFirstPass(grid, has);
  else count = flashByScans(grid, has, top, has('marks-not-cleared') ? marks : new Set());
  for (const [r, c] of cellsOf(grid))
    if (grid[r][c] > top) grid[r][c] = has('wrong-reset') ? grid[r][c] % 10 : 0;
  return count;
}

/** The border starts at 0 and is not stepped, but flashes charge it and the scan covers it. */
function stepPadded(grid, has, kept) {
  const edge = () => Array(grid[0].length + 2).fill(0);
  kept.padded ??= [edge(), ...grid.map((row) => [0, ...row, 0]), edge()];
  const { padded } = kept;
  let count = 0;
  const flashed = new Set();
  const raise = (row, column) => {
    if (flashed.has(keyOf(row, column)) || ++padded[row][column] <= 9) return;
    flashed.add(keyOf(row, column));
    padded[row][column] = 0;
    count++;
    for (const [r, c] of around(padded, row, column, has)) raise(r, c);
  };
  for (const [r, c] of cellsOf(grid)) raise(r + 1, c + 1);
  for (const [r, c] of cellsOf(grid)) grid[r][c] = padded[r + 1][c + 1];
  return count;
}

/** What a solver keeps beside each grid from step to step. */
const KEPT = new WeakMap();

/** Steps the grid in place, and counts the flashes. */
export function stepGrid(grid, bugs) {
  const has = (bug) => bugs.includes(bug);
  if (!KEPT.has(grid)) KEPT.set(grid, { marks: new Set() });
  const kept = KEPT.get(grid);
  if (has('border-flashes')) return stepPadded(grid, has, kept);
  return stepCells(has('row-lost') ? grid.slice(0, -1) : grid, has, kept.marks);
}

export const toRows = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => [...line].map(Number));

/** Both answers; part 2 is undefined if the grid does not sync. */
export function octopus(text, bugs) {
  const has = (bug) => bugs.includes(bug);
  if (has('example-input')) return [1656, 195];
  const isDark = (grid) => {
    let rows = has('border-flashes') ? KEPT.get(grid).padded : grid;
    if (has('row-lost')) rows = rows.slice(0, -1);
    if (has('sync-misjudged')) rows = rows.slice(0, 1);
    return rows.every((row) => row.every((energy) => energy === 0));
  };

  const part1 = (grid) => {
    const last = has('counts-to-sync') ? MOST_STEPS : 100;
    let flashes = 0;
    for (let step = has('step-count') ? 1 : 0; step < last; step++) {
      const nines = grid.flat().filter((energy) => energy === 9).length;
      const count = stepGrid(grid, bugs);
      flashes += has('flashes-miscounted') ? nines : count;
      if ((has('stops-at-sync') || has('counts-to-sync')) && isDark(grid)) break;
    }
    return flashes;
  };
  const part2 = (grid) => {
    let step = 0;
    for (let isSync = false; !isSync && step < (has('step-cap') ? 100 : MOST_STEPS); step++) {
      const count = stepGrid(grid, bugs);
      // With this bug the two usual tests disagree, and stepscope replays the one that counts.
      isSync = has('cascade-in-first-pass') ? count === grid.flat().length : isDark(grid);
    }
    if (step === MOST_STEPS) return undefined;
    return step - (has('zero-based-step') ? 1 : 0) + (has('step-counted-ahead') ? 1 : 0);
  };

  const grid = toRows(text);
  if (has('part-2-first')) return [part2(grid), part1(grid)].reverse();
  return [part1(grid), part2(has('grid-not-reset') ? grid : toRows(text))];
}
