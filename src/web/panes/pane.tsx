import type { ComponentChildren, JSX } from 'preact';
import { usePage } from '../page.js';
import { Button } from '../widgets/controls.js';
import type { PaneName } from '../workspace/layout.js';
import { TITLES } from './arrangements.js';

const MAXIMISE = 'M1 5V1h4M11 7v4H7M1 1l4 4M11 11L7 7';
const RESTORE = 'M5 1v4H1M7 11V7h4M1 1l4 4M11 11L7 7';
const HIDE = 'M2 2l8 8M10 2l-8 8';

const Icon = ({ path }: { path: string }): JSX.Element => (
  <svg viewBox="0 0 12 12" aria-hidden="true">
    <path d={path} />
  </svg>
);

function PaneButtons({ name }: { name: PaneName }): JSX.Element | null {
  const { panes, isEmbedded } = usePage();
  const isMaximised = panes.maximised.value === name;
  if (isEmbedded || (panes.isSmall.value && name === panes.main.value && !isMaximised)) return null;
  const hide = (): void => {
    // The button goes with its pane, so the keyboard goes on from where the pane can be had again.
    document.querySelector<HTMLElement>(`[data-shows~="${name}"]`)?.focus();
    panes.hide(name);
  };
  return (
    <div class="pane-buttons">
      <Button
        label={`${isMaximised ? 'Restore' : 'Maximise'} ${TITLES[name]}`}
        onClick={() => panes.toggleMaximised(name)}
      >
        <Icon path={isMaximised ? RESTORE : MAXIMISE} />
      </Button>
      <Button
        label={`Hide ${TITLES[name]}`}
        disabled={panes.shown.value.length === 1 && !isMaximised}
        onClick={hide}
      >
        <Icon path={HIDE} />
      </Button>
    </div>
  );
}

interface Props {
  readonly name: PaneName;
  /** What stands at its top, if not its title. */
  readonly heading?: ComponentChildren;
  readonly class?: string;
  readonly tools?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** While the input is bad, every pane but the editor shows the earlier one, and is stilled. */
export function Pane(props: Props): JSX.Element {
  const { name, heading = TITLES[name], tools, children } = props;
  const { input, panes } = usePage();
  const classes = ['pane', props.class, name === panes.main.value && 'main-pane'];
  return (
    <section
      class={classes.filter(Boolean).join(' ')}
      aria-label={TITLES[name]}
      data-pane={name}
      inert={input.problem.value !== undefined && name !== 'source'}
    >
      <div class="pane-head">
        <h2>{heading}</h2>
        {tools && <div class="bar pane-tools">{tools}</div>}
        <PaneButtons name={name} />
      </div>
      {children}
    </section>
  );
}

/** A pane's text and fields. It scrolls if the pane is too small for them, by keyboard too. */
export function PaneBody({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="pane-body" tabIndex={0}>
      {children}
    </div>
  );
}
