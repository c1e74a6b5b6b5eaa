// A view's step controls, which are always in sight.
import type { ComponentChildren, JSX } from 'preact';
import { usePage } from '../page.js';
import { FullPageLink } from '../embed/full-page-link.js';
import { Pane, PaneBody } from './pane.js';
import { PaneList } from './switcher.js';

interface Props {
  /** Where the view stands, in words. */
  readonly children?: ComponentChildren;
  readonly controls: ComponentChildren;
  /** On a small screen, these are in a pane of their own. */
  readonly more: ComponentChildren;
}

export function Deck({ children, controls, more }: Props): JSX.Element {
  const { input, panes, isEmbedded } = usePage();
  return (
    <section class="deck" aria-label="Playback" inert={input.problem.value !== undefined}>
      {children}
      {panes.isSmall.value && !isEmbedded && <PaneList />}
      <div class="bar deck-controls">
        {controls}
        {!panes.isSmall.value && more}
        {isEmbedded && <FullPageLink />}
      </div>
    </section>
  );
}

export function MoreControlsPane({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <Pane name="controls">
      <PaneBody>
        <div class="bar">{children}</div>
      </PaneBody>
    </Pane>
  );
}
