import type { JSX } from 'preact';
import { grouped, shorten } from '../../base/printable.js';
import { TO_THE_START } from '../../intcode/debugger/goals.js';
import { usePage } from '../page.js';
import { BackAndForth, Button, Slider } from '../widgets/controls.js';
import { IntegerField } from '../widgets/integer-field.js';

function StartingCell({ label, address }: { label: string; address: number }): JSX.Element {
  const { intcode } = usePage();
  const edit = intcode.session.value.edits.findLast(
    (made) => made.step === 0 && made.address === address,
  );
  const value = edit?.value ?? intcode.program.value[address] ?? 0;
  return (
    <IntegerField
      label={label}
      value={value}
      onCommit={(chosen) => intcode.startWith(address, chosen)}
    />
  );
}

export function Transport(): JSX.Element {
  const { intcode, answers } = usePage();
  const { player } = intcode;
  const { step, move } = intcode.position.value;
  const { steps, furthest = 0, stop, base = 0, calls, goals } = intcode.view.value ?? {};
  const hasCalls = intcode.source.value !== undefined || calls?.hasFunctions;
  const { breakpoints, watchpoints } = intcode.session.value;
  const hasPoints = breakpoints.length + watchpoints.length > 0;
  const running = intcode.running.value;
  const isStopped = stop !== undefined && steps === step;
  const isDay2 = answers.solving.result.value !== undefined && !answers.isLaterDay.value;
  return (
    <>
      <div class="bar" role="group" aria-label="Playback">
        <Button
          primary
          disabled={isStopped && !running}
          onClick={() => (running ? intcode.goTo(step) : intcode.run())}
        >
          {running ? 'Stop' : 'Run'}
        </Button>
        <Button
          hint="Run backwards, to the previous breakpoint or watched write"
          disabled={step === 0 || !hasPoints}
          onClick={() => intcode.run(TO_THE_START)}
        >
          Run back
        </Button>
        <BackAndForth
          unit="Step"
          onBack={() => intcode.stepBy(-1)}
          onForward={() => intcode.stepBy(1)}
          noBack={step === 0}
          noForward={isStopped}
        />
        {hasCalls && (
          <div class="joined">
            <Button
              label="Step over"
              hint="Step over: run a call as one step"
              disabled={isStopped}
              onClick={() => intcode.stepOver()}
            >
              Over
            </Button>
            <Button
              label="Step out"
              hint="Step out: run until this function returns"
              disabled={isStopped || !goals?.stepOut}
              onClick={() => intcode.stepOut()}
            >
              Out
            </Button>
          </div>
        )}
        <BackAndForth
          unit="Move"
          onBack={player.pausing(() => intcode.previousMove())}
          onForward={player.pausing(() => intcode.nextMove())}
          noBack={step === 0 && move === 0}
          noForward={isStopped}
        />
        <Button disabled={isStopped} onClick={() => player.toggle()}>
          {player.playing.value ? 'Pause' : 'Play moves'}
        </Button>
        <Button
          hint={`Start over, without your inputs and ${intcode.session.value.device ? 'later ' : ''}edits`}
          onClick={() => intcode.reset()}
        >
          Reset
        </Button>
      </div>
      <div class="bar">
        {isDay2 && <StartingCell label="Noun" address={1} />}
        {isDay2 && <StartingCell label="Verb" address={2} />}
        <IntegerField
          label="Step"
          onFocus={() => intcode.player.pause()}
          least={0}
          most={Number.MAX_SAFE_INTEGER}
          value={step}
          onCommit={(to) => intcode.goTo(Number(to))}
        />
        <Slider label="Timeline" value={step} most={furthest} onSlide={(to) => intcode.goTo(to)} />
        <span class="quiet">
          of {grouped(furthest)} so far{base !== 0 && `; base ${shorten(String(base), 20)}`}
        </span>
      </div>
    </>
  );
}
