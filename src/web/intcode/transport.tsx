import type { JSX } from 'preact';
import { grouped } from '../../base/printable.js';
import type { Value } from '../../base/value.js';
import { BackAndForth, Button, IntegerField, Slider } from '../widgets/controls.js';
import { programSource } from '../workspace.js';
import {
  machine,
  moveNumber,
  nextMove,
  player,
  previousMove,
  reset,
  run,
  running,
  seek,
  session,
  startWith,
  stepBy,
  stopRunning,
} from './state.js';

function StartingCell({ label, address }: { label: string; address: number }): JSX.Element {
  const edit = session.value.edits.findLast((made) => made.step === 0 && made.address === address);
  const value = edit?.value ?? programSource.value?.input.program[address] ?? 0;
  return (
    <IntegerField
      label={label}
      value={value}
      onCommit={(chosen: Value) => startWith(new Map([[address, chosen]]))}
    />
  );
}

export function Transport(): JSX.Element {
  const { steps = 0, furthest = 0, stop, base = 0 } = machine.value ?? {};
  const [isAtStart, isStopped] = [steps === 0, stop !== undefined];
  return (
    <>
      <div class="bar spread">
        <div class="bar" role="group" aria-label="Playback">
          <Button
            primary
            disabled={isStopped && !running.value}
            onClick={running.value ? stopRunning : run}
          >
            {running.value ? 'Stop' : 'Run'}
          </Button>
          <BackAndForth
            unit="Step"
            onBack={player.pausing(() => stepBy(-1))}
            onForward={player.pausing(() => stepBy(1))}
            noBack={isAtStart}
            noForward={isStopped}
          />
          <BackAndForth
            unit="Move"
            onBack={player.pausing(previousMove)}
            onForward={player.pausing(nextMove)}
            noBack={isAtStart && moveNumber.value === 0}
            noForward={isStopped}
          />
          <Button disabled={isStopped} onClick={() => player.toggle()}>
            {player.playing.value ? 'Pause' : 'Play moves'}
          </Button>
          <Button onClick={reset}>Reset</Button>
        </div>
        <div class="bar">
          <StartingCell label="Noun" address={1} />
          <StartingCell label="Verb" address={2} />
        </div>
      </div>
      <div class="bar">
        <IntegerField
          label="Step"
          least={0}
          most={Number.MAX_SAFE_INTEGER}
          value={steps}
          onCommit={player.pausing((step) => seek(Number(step)))}
        />
        <Slider label="Timeline" value={steps} most={furthest} onSlide={player.pausing(seek)} />
        <span class="quiet">
          of {grouped(furthest)} so far{base !== 0 && `; base ${String(base).slice(0, 20)}`}
        </span>
      </div>
    </>
  );
}
