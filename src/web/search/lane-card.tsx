import type { JSX } from 'preact';
import { plural } from '../../base/printable.js';
import type { Value } from '../../base/value.js';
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

export function LaneCard({ lane, index }: { lane: Lane; index: number }): JSX.Element {
  const { strategy, tries, result } = lane;
  const { search, store } = usePage();
  const made = Math.min(search.clock.value, tries.length);
  const pair =
    made === tries.length && result.outcome !== 'found' ? undefined : tries[made - 1]?.pair;
  const isFeatured = search.position.value.lane === index;
  return (
    <section class={isFeatured ? 'panel lane featured' : 'panel lane'} aria-label={strategy}>
      <div class="panel-head">
        <label class="field">
          <input
            type="radio"
            name="featured"
            checked={isFeatured}
            onChange={() => store.set('search', { lane: index })}
          />
          <strong>{strategy}</strong>
        </label>
        <span class="runs">{plural(made, 'run')}</span>
      </div>
      <div class="lane-body">
        <PlaneCanvas lane={lane} />
        {pair === undefined || search.usesStandIn.value ? (
          <p>{caption(lane, made)}</p>
        ) : (
          <Button hint="Step through this run" onClick={() => search.openPair(pair)}>
            {caption(lane, made)}
          </Button>
        )}
        <Digits result={tries[made - 1]?.result} wanted={search.target.value} />
      </div>
      <p class="quiet">
        {made === tries.length && result.notes.length > 0
          ? `${result.notes.join('; ')}.`
          : METHODS[strategy]}
      </p>
    </section>
  );
}
