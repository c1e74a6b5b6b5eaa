import type { JSX } from 'preact';
import { STRATEGIES } from '../../intcode/day2/search.js';
import { usePage } from '../page.js';
import { Pane } from '../panes/pane.js';
import { Panes, type Contents } from '../panes/panes.js';
import { Cancelled } from '../widgets/cancelled.js';
import { LaneCard } from './lane-card.js';
import { PlanePane } from './plane-pane.js';
import { ControlsPane, Formula, Transport } from './transport.js';

function LanesPane(): JSX.Element {
  const { search, panes } = usePage();
  return (
    <Pane name="lanes" heading="Four ways to search" tools={!panes.isSmall.value && <Formula />}>
      <Cancelled job={search.racing} />
      <div class="lanes">
        {STRATEGIES.map((strategy, index) => (
          <LaneCard key={strategy} index={index} />
        ))}
      </div>
    </Pane>
  );
}

const CONTENTS: Contents = { plane: PlanePane, lanes: LanesPane, controls: ControlsPane };

export function SearchView(): JSX.Element {
  if (usePage().search.isLaterDay.value)
    return <p class="nothing">There is nothing to search: this is not a day 2 program.</p>;
  return (
    <>
      <Panes contents={CONTENTS} />
      <Transport />
    </>
  );
}
