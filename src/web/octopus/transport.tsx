import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { narrow } from '../../base/value.js';
import { BackAndForth, Button, Choice, IntegerField } from '../widgets/controls.js';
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
        <BackAndForth
          unit="Step"
          onBack={player.pausing(previousStep)}
          onForward={player.pausing(nextStep)}
          noBack={isAtStart.value}
        />
        <BackAndForth
          unit="Wave"
          onBack={player.pausing(previousWave)}
          onForward={player.pausing(nextWave)}
          noBack={isAtStart.value}
        />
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
