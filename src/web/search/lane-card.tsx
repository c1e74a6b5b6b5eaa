import type { JSX } from 'preact';
import { plural } from '../../base/printable.js';
import type { Value } from '../../base/value.js';
import { STRATEGIES } from '../../intcode/day2/search.js';
import { pairOf } from '../../intcode/day2/tries.js';
import { usePage } from '../page.js';
import { Button } from '../widgets/controls.js';
import type { Lane } from '../workers/search-race.js';
import { PlaneCanvas } from './plane-canvas.js';

const MOST_DIGITS = 40;
const METHODS = {
  brute: 'Tries every pair in order.',
  digits: 'The verb moves the last two digits, and the noun the rest.',
  binary: 'Halves the 10,000 pairs each time.',
  symbolic: 'Runs once with unknowns, and solves the formula.',
};

/** The result over the target, digit by digit. Those that agree are filled in. */
function Digits({ result, wanted }: { result: Value | undefined; wanted: Value }): JSX.Element {
  const texts = [result ?? '', wanted]
    .map((value) => String(value))
    .map((text) => (text.length > MOST_DIGITS ? `…${text.slice(1 - MOST_DIGITS)}` : text));
  const width = Math.max(...texts.map((text) => text.length));
  const [got, goal] = texts.map((text) => [...text.padStart(width)]);
  const row = (name: string, digits: string[]): JSX.Element => (
    <div>
      <small>{name}</small>
      {digits.map((digit, at) => (
        <b
          key={at}
          class={`${digits === got && digit === goal[at] ? 'agrees' : ''} ${at === width - 2 ? 'last-two' : ''}`}
        >
          {digit}
        </b>
      ))}
    </div>
  );
  return (
    <div class="digits" role="img" aria-label={`Result ${texts[0] || 'none'}, target ${texts[1]}`}>
      {row('result', got)}
      {row('target', goal)}
    </div>
  );
}

function caption({ tries, result }: Lane, made: number): string {
  if (made === tries.length && result.outcome !== 'found')
    return result.outcome === 'none' ? 'no pair exists' : 'undecided';
  const pair = tries[made - 1]?.pair;
  if (pair === undefined) return made === 0 ? 'ready' : 'noun and verb unknown';
  const { noun, verb } = pairOf(pair);
  return `noun ${noun}, verb ${verb}${made === tries.length ? '\u00a0✓' : ''}`;
}

function LatestTry({ lane, made }: { lane: Lane; made: number }): JSX.Element {
  const { search } = usePage();
  const { tries, result } = lane;
  const hasFailed = made === tries.length && result.outcome !== 'found';
  const pair = hasFailed ? undefined : tries[made - 1]?.pair;
  if (pair === undefined || search.usesStandIn.value)
    return <p class="latest-try">{caption(lane, made)}</p>;
  return (
    <p class="latest-try">
      <Button hint="Step through this run" onClick={() => search.openPair(pair)}>
        {caption(lane, made)}
      </Button>
    </p>
  );
}

/** It keeps its place while its race is being recorded. */
export function LaneCard({ index }: { index: number }): JSX.Element {
  const { search, store } = usePage();
  const strategy = STRATEGIES[index];
  const lane = search.lanes.value.at(index);
  const made = Math.min(search.clock.value, lane?.tries.length ?? 0);
  const notes = lane && made === lane.tries.length ? lane.result.notes : [];
  const isFeatured = search.position.value.lane === index;
  return (
    <section class={isFeatured ? 'lane featured' : 'lane'} aria-label={strategy}>
      <div class="lane-layout">
        <div class="lane-head">
          <label class="field">
            <input
              type="radio"
              name="featured"
              checked={isFeatured}
              onChange={() => store.set('search', { lane: index })}
            />
            <strong>{strategy}</strong>
          </label>
          <span class="runs">{lane && plural(made, 'run')}</span>
        </div>
        <PlaneCanvas lane={lane} />
        {lane && <LatestTry lane={lane} made={made} />}
        <Digits result={lane?.tries[made - 1]?.result} wanted={search.target.value} />
        <p class="quiet method">{notes.length > 0 ? `${notes.join('; ')}.` : METHODS[strategy]}</p>
      </div>
    </section>
  );
}
