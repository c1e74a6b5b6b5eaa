// The list of all that this browser keeps.
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { usePage } from '../page.js';
import type { RecentWork } from '../storage/keeper.js';
import { Button } from '../widgets/controls.js';
import { Drawer } from './drawer.js';

const LONGEST_NAME = 80;

const describeTime = (time: number): string =>
  new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

function Naming(props: { name: string; onDone: (name?: string) => void }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (field.current) field.current.value = props.name;
    field.current?.focus();
    field.current?.select();
  }, []);
  return (
    <form
      class="bar"
      data-own-undo
      onSubmit={(event) => {
        event.preventDefault();
        props.onDone(field.current?.value);
      }}
      onKeyDown={(event) => {
        if (event.key !== 'Escape') return;
        event.stopPropagation();
        props.onDone();
      }}
    >
      <input ref={field} type="text" class="grow" aria-label="Name" maxLength={LONGEST_NAME} />
      <button>Keep name</button>
    </form>
  );
}

function Entry({ work, onChange }: { work: RecentWork; onChange: () => void }): JSX.Element {
  const { keeper, drawers } = usePage();
  const [doing, setDoing] = useState<'naming' | 'deleting' | undefined>(undefined);
  const [title, ...details] = work.name ? [work.name, ...work.inputs] : work.inputs;
  const finish = async (change?: Promise<void>): Promise<void> => {
    // The control that was used goes away, and the keyboard must stay in the list.
    document.querySelector<HTMLElement>('.drawer')?.focus();
    setDoing(undefined);
    await change;
    onChange();
  };
  const open = async (): Promise<void> => {
    if (await keeper.open(work.id)) drawers.close();
    else onChange();
  };

  if (doing === 'naming') {
    const rename = (name?: string): void =>
      void finish(name === undefined ? undefined : keeper.rename(work.id, name));
    return <Naming name={work.name ?? ''} onDone={rename} />;
  }
  const isDeleting = doing === 'deleting';
  const where = work.openIn && `open in ${work.openIn}`;
  return (
    <div class="bar">
      <button type="button" class="work-title" title={`Open ${title}`} onClick={open}>
        <b>{title}</b>
        <span class="quiet">{[...details, where ?? describeTime(work.savedAt)].join(' · ')}</span>
      </button>
      {isDeleting ? (
        <Button onClick={() => finish(keeper.delete(work.id))}>Delete for good</Button>
      ) : (
        <Button label={`Name ${title}`} onClick={() => setDoing('naming')}>
          Name
        </Button>
      )}
      <Button
        label={`${isDeleting ? 'Keep' : 'Delete'} ${title}`}
        hint={work.openIn === 'another tab' ? 'Close its tab first' : undefined}
        disabled={work.openIn === 'another tab'}
        onClick={() => setDoing(isDeleting ? undefined : 'deleting')}
      >
        {isDeleting ? 'Keep' : 'Delete'}
      </Button>
    </div>
  );
}

export function RecentWorkDrawer(): JSX.Element {
  const { keeper, drawers } = usePage();
  const [list, setList] = useState<readonly RecentWork[]>([]);
  const refresh = async (): Promise<void> => {
    await keeper.save();
    setList(await keeper.list());
  };
  useEffect(() => void refresh(), []);
  const beginAfresh = (): void => {
    keeper.beginAfresh();
    drawers.close();
  };
  return (
    <Drawer name="work" title="Recent work" tools={<Button onClick={beginAfresh}>New</Button>}>
      <p class="quiet">
        {keeper.isRefused.value
          ? 'This browser refuses to store your work, so it lasts only while this tab is open.'
          : 'This browser keeps your work until you delete it. None of it is sent anywhere.'}
      </p>
      <ul class="work-list">
        {list.map((work) => (
          <li key={work.id} aria-current={work.openIn === 'this tab'}>
            <Entry work={work} onChange={refresh} />
          </li>
        ))}
      </ul>
    </Drawer>
  );
}
