// Where the search view stands: the target, the recorded race, and how far it has been played.
import { computed, effect, signal, untracked } from '@preact/signals';
import { narrow, type Value } from '../../base/value.js';
import { PUZZLE_TARGET, STRATEGIES } from '../../intcode/day2/search.js';
import { within, type Position } from '../link.js';
import { noSpoilers } from '../spoilers.js';
import { Player } from '../widgets/motion.js';
import { Background } from '../workers/background.js';
import type { Lane, Plane } from '../workers/search-race.js';
import { programSource, view } from '../workspace.js';

export const target = signal<Value>(PUZZLE_TARGET);
export const plane = signal<Plane | undefined>(undefined);
export const lanes = signal<readonly Lane[]>([]);
export const refusal = signal<string | undefined>(undefined);
/** The lane that the large plane shows. */
export const featured = signal(STRATEGIES.indexOf('digits'));
/** How many runs each lane has made. The race starts out finished. */
export const clock = signal(Infinity);
export const speed = signal(5);

export const length = computed(() => Math.max(0, ...lanes.value.map(({ tries }) => tries.length)));
/** A race to the puzzle's own target would give part 2 away. */
export const isSecret = computed(() => noSpoilers.value && target.value === PUZZLE_TARGET);

const RUSH_FROM = 200;
const RUSH_RUNS_IN_FRAME = 25;

/** Once only long lanes are left, the race hurries through them. */
function isRushing(): boolean {
  return (
    lanes.value.every(({ tries }) => tries.length <= clock.value || tries.length > RUSH_FROM) &&
    clock.value >= 20
  );
}

export const player = new Player(
  () => (isRushing() ? 60 : speed.value),
  () => (clock.value += isRushing() ? RUSH_RUNS_IN_FRAME : 1) < length.value,
);

export function toggleRace(): void {
  if (clock.value >= length.value) clock.value = 0;
  void player.toggle();
}

export function chooseTarget(chosen: Value): void {
  player.pause();
  clock.value = Infinity;
  target.value = chosen;
}

export function position(): Position {
  const tries =
    clock.value < length.value || (length.value === 0 && clock.value < Infinity)
      ? BigInt(clock.value)
      : undefined;
  return { target: BigInt(target.value), strategy: BigInt(featured.value), tries };
}

const mapping = new Background('Mapping');
const racing = new Background('Racing');
/** Nothing is worked out for a view that nobody looks at. */
const program = computed(() =>
  view.value === 'search' ? programSource.value?.input.program : undefined,
);

effect(() => {
  const link = programSource.value?.link;
  const { target: wanted, strategy, tries } = link?.view === 'search' ? link.position : {};
  untracked(() => {
    chooseTarget(wanted === undefined ? PUZZLE_TARGET : narrow(wanted));
    featured.value = within(strategy, 0, STRATEGIES.length - 1) ?? featured.value;
    clock.value = within(tries, 0) ?? Infinity;
  });
});

effect(() => {
  const cells = program.value;
  untracked(() => {
    player.pause();
    plane.value = undefined;
    if (!cells) return mapping.cancel();
    void mapping
      .run((engine) => engine.plane(cells))
      .then((made) => made && program.value === cells && (plane.value = made));
  });
});

effect(() => {
  const [cells, wanted] = [program.value, target.value];
  const isCurrent = (): boolean => program.value === cells && target.value === wanted;
  untracked(() => {
    lanes.value = [];
    refusal.value = undefined;
    if (!cells) return racing.cancel();
    void racing
      .run(
        (engine) => engine.race(cells, wanted),
        (message) => isCurrent() && (refusal.value = message),
      )
      .then((made) => made && isCurrent() && (lanes.value = made));
  });
});
