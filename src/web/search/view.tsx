import type { JSX } from 'preact';
import { shorten } from '../../base/printable.js';
import { PAIRS } from '../../intcode/day2/tries.js';
import { PUZZLE_TARGET } from '../../intcode/day2/search.js';
import { BackAndForth, Button, Choice, IntegerField, Slider } from '../widgets/controls.js';
import { LaneCard } from './lane-card.js';
import { PlanePanel } from './plane-panel.js';
import {
  chooseTarget,
  clock,
  isSecret,
  lanes,
  length,
  plane,
  player,
  refusal,
  speed,
  target,
  toggleRace,
} from './state.js';

const SPEEDS = [1, 2, 5, 15, 60].map((pace) => [pace, `${pace} a second`] as const);

// The short races are over within 200 runs, so the slider gives those a notch each.
const FINE_RUNS = 200;
const RUNS_IN_NOTCH = 50;
const notchOf = (runs: number): number =>
  Math.min(runs, FINE_RUNS + Math.ceil((Math.max(runs, FINE_RUNS) - FINE_RUNS) / RUNS_IN_NOTCH));
const runsAt = (notch: number): number =>
  Math.max(notch, FINE_RUNS + (notch - FINE_RUNS) * RUNS_IN_NOTCH);

function pickTarget(): void {
  const others = (plane.value ?? []).filter(
    (result) => result !== undefined && result !== PUZZLE_TARGET,
  );
  chooseTarget(others[Math.floor(Math.random() * others.length)] ?? PAIRS);
}

function Controls(): JSX.Element {
  const canRace = length.value > 0 && !isSecret.value;
  const formula = lanes.value.at(-1)?.result.formula;
  const made = Math.min(clock.value, length.value);
  return (
    <section class="panel controls" aria-label="Race">
      <div class="bar spread">
        <div class="bar">
          <Button primary disabled={!canRace} onClick={toggleRace}>
            {player.playing.value ? 'Pause' : 'Race'}
          </Button>
          <BackAndForth
            unit="Try"
            onBack={player.pausing(() => (clock.value = made - 1))}
            onForward={player.pausing(() => (clock.value = (made % length.value) + 1))}
            noBack={!canRace || made === 0}
            noForward={!canRace}
          />
          <Choice
            label="Speed"
            value={speed.value}
            options={SPEEDS}
            onChoose={(pace) => (speed.value = pace)}
          />
        </div>
        <div class="bar">
          <IntegerField wide label="Target" value={target.value} onCommit={chooseTarget} />
          <Button onClick={pickTarget}>Random target</Button>
          <Button
            disabled={target.value === PUZZLE_TARGET}
            onClick={() => chooseTarget(PUZZLE_TARGET)}
          >
            Puzzle's target
          </Button>
        </div>
      </div>
      {canRace && (
        <Slider
          label="Timeline"
          value={notchOf(made)}
          most={notchOf(length.value)}
          onSlide={player.pausing((notch) => (clock.value = runsAt(notch)))}
        />
      )}
      {canRace && (
        <p class="formula">
          {formula ? (
            <code>cell 0 = {shorten(formula, 400)}</code>
          ) : (
            <span class="quiet">The symbolic run finds no formula for this program.</span>
          )}
        </p>
      )}
    </section>
  );
}

function Lanes(): JSX.Element {
  if (refusal.value) return <p class="panel">There is nothing to search: {refusal.value}.</p>;
  if (isSecret.value)
    return (
      <p class="panel">
        A race to the puzzle's target would give part 2 away. Choose a random target to watch one.
      </p>
    );
  return (
    <div class="lanes">
      {lanes.value.map((lane, index) => (
        <LaneCard key={lane.strategy} lane={lane} index={index} />
      ))}
    </div>
  );
}

export function SearchView(): JSX.Element {
  return (
    <div class="search">
      <Controls />
      <PlanePanel />
      <Lanes />
    </div>
  );
}
