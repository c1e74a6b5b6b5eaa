import type { JSX } from 'preact';
import { grouped, shorten } from '../../../base/printable.js';
import type { DeviceName } from '../../../intcode/devices/device.js';
import { describeRefusal } from '../../../intcode/devices/wording.js';
import { nameOfTile } from '../../../render/tiles.js';
import { usePage } from '../../page.js';
import { Button, Choice, Panel } from '../../widgets/controls.js';
import { SPEEDS } from './model.js';
import { Pad } from './pad.js';
import { DevicePicture } from './picture.js';

const TITLES = { screen: 'Screen', painter: 'Painter', droid: 'Droid' };

function TileNote({ name }: { name: DeviceName }): JSX.Element | null {
  const { intcode, device } = usePage();
  const place = device.selected.value;
  const drawer = device.tracing.result.value;
  if (!place || !drawer) return null;
  const tile = `${place.x}, ${place.y}`;
  if (drawer.by !== 'instruction') return <p>No output has drawn {tile} yet.</p>;
  const { step, plan } = drawer;
  const where = intcode.symbols.value.placeOf(plan.address);
  return (
    <p>
      Step {grouped(step)} drew {tile} ({nameOfTile(name, Number(plan.output))}), by the instruction
      at {plan.address}
      {where && ` (${where})`}. <Button onClick={() => intcode.goTo(step - 1)}>Go there</Button>
    </p>
  );
}

function Note({ name }: { name: DeviceName }): JSX.Element | null {
  const { intcode, device } = usePage();
  const view = intcode.view.value;
  if (!view || intcode.running.value) return null;
  if (view.stop?.status === 'refused')
    return <p class="status problem">{describeRefusal(view.stop)}</p>;
  if (device.selected.value) return <TileNote name={name} />;
  const isDemo = name === 'screen' && view.stop?.status === 'halted' && view.inputsTaken === 0;
  if (isDemo && intcode.program.value[0] === 1 && intcode.session.value.edits.length === 0) {
    const play = (): void => {
      intcode.startWith(0, 2);
      intcode.drawFirstPicture();
    };
    return (
      <p class="quiet">
        Day 13's game plays with 2 in cell 0. <Button onClick={play}>Set it</Button>
      </p>
    );
  }
  if (name === 'painter' && intcode.session.value.inputs.length === 0) {
    return (
      <p class="quiet">
        The first panel is black.{' '}
        <Button onClick={() => intcode.send([[1]])}>Start on white</Button>
      </p>
    );
  }
  return (
    <p class="quiet">
      {name !== 'painter' && view.hasInputsAhead
        ? 'Play repeats your moves until you press a key.'
        : `${grouped(view.scene?.map.width ?? 0)}×${grouped(view.scene?.map.height ?? 0)} tiles. Select one to see what drew it.`}
    </p>
  );
}

export function DevicePanel({ name }: { name: DeviceName }): JSX.Element {
  const { intcode, device, store } = usePage();
  const view = intcode.view.value;
  const scene = view?.scene?.device === name ? view.scene : undefined;
  const hasNothingToPlay = name === 'droid' && view?.hasInputsAhead === false;
  const playing = device.player.playing.value;
  const tools = (
    <>
      {scene?.score !== undefined && (
        <span class="score">Score {shorten(String(scene.score))}</span>
      )}
      <Choice
        label="Speed"
        value={device.fps.value}
        options={SPEEDS.map((fps) => [fps, `${grouped(fps)} a second`])}
        onChoose={(fps) => store.set('intcode', { fps })}
      />
    </>
  );
  return (
    <Panel title={TITLES[name]} class="device" tools={tools}>
      <DevicePicture scene={scene} />
      <div class="bar spread">
        <div class="bar">
          <Button
            primary
            disabled={!playing && (view?.hasEnded || hasNothingToPlay)}
            label={`${playing ? 'Pause' : 'Play'} the ${name}`}
            onClick={() => device.togglePlay()}
          >
            {playing ? 'Pause' : 'Play'}
          </Button>
          <Button
            hint={device.controls ? 'Go back ten moves' : 'Go back to the start'}
            disabled={!view?.inputsTaken}
            onClick={() => device.rewind()}
          >
            Rewind
          </Button>
        </div>
        {device.controls && <Pad controls={device.controls} />}
      </div>
      <div class="device-note" aria-live="polite">
        <Note name={name} />
      </div>
    </Panel>
  );
}
