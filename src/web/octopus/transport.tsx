import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { narrow } from '../../input/value.js';
import { Button, Choice, IntegerField } from '../widgets/controls.js';
import { landmark } from './landmark.js';
import {
  byWave,
  goTo,
  nextStep,
  nextWave,
  place,
  player,
  previousStep,
  previousWave,
  speed,
} from './state.js';

const SPEEDS = [1, 2, 5, 10, 20, 60].map(
  (pace) => [pace, `${pace} a second${pace > 5 ? ', flickers' : ''}`] as const,
);
const isAtStart = computed(() => place.value.step === 0n);

function StepField(): JSX.Element {
  const jump = player.pausing((step: number | bigint) => goTo(BigInt(step)));
  return (
    <IntegerField
      label="Go to step"
      least={0}
      value={player.playing.value ? undefined : narrow(place.value.step)}
      onCommit={jump}
    />
  );
}

export function Transport(): JSX.Element {
  const goal = landmark.value;
  return (
    <div class="bar spread">
      <div class="bar" role="group" aria-label="Playback">
        <Button primary onClick={() => player.toggle()}>
          {player.playing.value ? 'Pause' : 'Play'}
        </Button>
        <Button disabled={isAtStart.value} onClick={player.pausing(() => goTo(0n))}>
          Start
        </Button>
        <div class="joined">
          <Button
            label="Step back"
            disabled={isAtStart.value}
            onClick={player.pausing(previousStep)}
          >
            ‹ Step
          </Button>
          <Button label="Step forward" onClick={player.pausing(nextStep)}>
            Step ›
          </Button>
        </div>
        <div class="joined">
          <Button
            label="Wave back"
            disabled={isAtStart.value}
            onClick={player.pausing(previousWave)}
          >
            ‹ Wave
          </Button>
          <Button label="Wave forward" onClick={player.pausing(nextWave)}>
            Wave ›
          </Button>
        </div>
        {goal && (
          <Button onClick={player.pausing(() => goTo(goal.step))}>Jump to the {goal.name}</Button>
        )}
      </div>
      <div class="bar">
        <StepField />
        <Choice
          label="Play by"
          value={byWave.value}
          options={[
            [false, 'step'],
            [true, 'wave'],
          ]}
          onChoose={(choice) => (byWave.value = choice)}
        />
        <Choice
          label="Speed"
          value={speed.value}
          options={SPEEDS}
          onChoose={(pace) => (speed.value = pace)}
        />
      </div>
    </div>
  );
}
