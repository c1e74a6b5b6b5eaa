import type { JSX } from 'preact';
import { shorten } from '../../base/printable.js';
import { PUZZLE_TARGET } from '../../intcode/day2/search.js';
import { usePage } from '../page.js';
import { Cancelled } from '../widgets/cancelled.js';
import { BackAndForth, Button, Choice, Slider } from '../widgets/controls.js';
import { IntegerField } from '../widgets/integer-field.js';
import { LaneCard } from './lane-card.js';
import { PlanePanel } from './plane-panel.js';

const SPEEDS = [1, 2, 5, 15, 60].map((pace) => [pace, `${pace} a second`] as const);

// The short races are over within 200 runs, so the slider gives those a notch each.
const FINE_RUNS = 200;
const RUNS_IN_NOTCH = 50;
const notchOf = (runs: number): number =>
  Math.min(runs, FINE_RUNS + Math.ceil((Math.max(runs, FINE_RUNS) - FINE_RUNS) / RUNS_IN_NOTCH));
const runsAt = (notch: number): number =>
  Math.max(notch, FINE_RUNS + (notch - FINE_RUNS) * RUNS_IN_NOTCH);

function Controls(): JSX.Element {
  const { search, store, settings } = usePage();
  const { player, length, target } = search;
  const canRace = length.value > 0;
  const formula = search.lanes.value.at(-1)?.result.formula;
  const made = search.clock.value;
  return (
    <section class="panel controls" aria-label="Race">
      <div class="bar spread">
        <div class="bar">
          <Button primary disabled={!canRace} onClick={() => search.toggleRace()}>
            {player.playing.value ? 'Pause' : 'Race'}
          </Button>
          <BackAndForth
            unit="Try"
            onBack={player.pausing(() => search.setClock(made - 1))}
            onForward={player.pausing(() => search.setClock((made % length.value) + 1))}
            noBack={!canRace || made === 0}
            noForward={!canRace}
          />
          <Choice
            label="Speed"
            value={settings.value.raceSpeed}
            options={SPEEDS}
            onChoose={(raceSpeed) => store.set('settings', { raceSpeed })}
          />
        </div>
        <div class="bar">
          <IntegerField
            label="Target"
            value={target.value}
            onCommit={(chosen) => search.chooseTarget(chosen)}
          />
          <Button onClick={() => search.pickTarget()}>Random target</Button>
          <Button
            disabled={target.value === PUZZLE_TARGET}
            onClick={() => search.chooseTarget(PUZZLE_TARGET)}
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
          onSlide={player.pausing((notch) => search.setClock(runsAt(notch)))}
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
      {settings.value.noSpoilers && (
        <p class="stand-in">
          No spoilers is on, so this view shows the bundled example
          {search.usesStandIn.value && ', not your program'}.
        </p>
      )}
    </section>
  );
}

function Lanes(): JSX.Element {
  const { racing, lanes } = usePage().search;
  if (racing.status.value === 'cancelled')
    return (
      <div class="panel">
        <Cancelled job={racing} />
      </div>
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
  if (usePage().search.isLaterDay.value)
    return <p class="panel">There is nothing to search: this is not a day 2 program.</p>;
  return (
    <div class="search">
      <Controls />
      <PlanePanel />
      <Lanes />
    </div>
  );
}
