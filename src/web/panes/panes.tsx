import { Fragment, type ComponentType, type JSX } from 'preact';
import { usePage } from '../page.js';
import type { PaneName } from '../workspace/layout.js';
import { ARRANGEMENTS, keyOf, panesIn, TITLES } from './arrangements.js';
import type { Arrangement, Group } from './arrangements.js';
import { Divider } from './divider.js';

/** What a view draws in each of its panes. */
export type Contents = Readonly<Partial<Record<PaneName, ComponentType>>>;

function Content({ pane, contents }: { pane: PaneName; contents: Contents }): JSX.Element | null {
  const Shown = contents[pane];
  return Shown ? <Shown /> : null;
}

function Split({ group, contents }: { group: Group; contents: Contents }): JSX.Element {
  const { panes } = usePage();
  const shownIn = (part: Arrangement): PaneName[] =>
    panesIn(part).filter((pane) => panes.shown.value.includes(pane));
  const shareOf = (part: Arrangement): number =>
    panes.layout.value.shares?.[keyOf(part)] ?? part.share;
  const parts = group.parts.filter((part) => shownIn(part).length > 0);

  const dividerBetween = (first: Arrangement, second: Arrangement): JSX.Element => {
    const both = shareOf(first) + shareOf(second);
    const titles = shownIn(first).map((pane) => TITLES[pane]);
    return (
      <Divider
        label={`${group.direction === 'row' ? 'Width' : 'Height'} of ${titles.join(', ')}`}
        direction={group.direction}
        part={shareOf(first) / both}
        onMove={(part) =>
          panes.share({ [keyOf(first)]: both * part, [keyOf(second)]: both * (1 - part) })
        }
      />
    );
  };

  return (
    <div class={`split in-${group.direction}`}>
      {parts.map((part, index) => (
        <Fragment key={keyOf(part)}>
          {index > 0 && dividerBetween(parts[index - 1], part)}
          <div class="share" style={{ flexGrow: parts.length > 1 ? shareOf(part) : 1 }}>
            {'pane' in part ? (
              <Content pane={part.pane} contents={contents} />
            ) : (
              <Split group={part} contents={contents} />
            )}
          </div>
        </Fragment>
      ))}
    </div>
  );
}

/** The panes in view. On a small screen, the style sheet places them. */
export function Panes({ contents }: { contents: Contents }): JSX.Element {
  const { panes } = usePage();
  if (!panes.isSmall.value)
    return <Split group={ARRANGEMENTS[panes.stage.value]} contents={contents} />;
  return (
    <>
      {panes.shown.value.map((pane) => (
        <Content key={pane} pane={pane} contents={contents} />
      ))}
    </>
  );
}
