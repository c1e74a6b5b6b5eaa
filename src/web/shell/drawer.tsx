import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { usePage } from '../page.js';
import { Button } from '../widgets/controls.js';
import type { DrawerName } from './drawers.js';

export function DrawerButton(props: {
  name: DrawerName;
  children: ComponentChildren;
}): JSX.Element {
  const { drawers } = usePage();
  return (
    <button
      type="button"
      data-opens={props.name}
      aria-expanded={drawers.open.value === props.name}
      onClick={() => drawers.toggle(props.name)}
    >
      {props.children}
    </button>
  );
}

interface Props {
  readonly name: DrawerName;
  readonly title: string;
  readonly tools?: ComponentChildren;
  /** It cannot be closed for now. */
  readonly stays?: boolean;
  readonly children: ComponentChildren;
}

/** It takes the focus, and closes on Escape or when the user turns to anything else. */
export function Drawer({ name, title, tools, stays, children }: Props): JSX.Element {
  const { drawers } = usePage();
  const drawer = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = drawer.current;
    (element?.querySelector<HTMLElement>('[data-first]') ?? element)?.focus();
    const listening = new AbortController();
    const closeIfOutside = ({ target }: Event): void => {
      if (target instanceof Element && !target.closest('.drawer, [data-opens]')) drawers.close();
    };
    addEventListener('pointerdown', closeIfOutside, listening);
    addEventListener('focusin', closeIfOutside, listening);
    return () => {
      listening.abort();
      if (element?.contains(document.activeElement))
        document.querySelector<HTMLElement>(`[data-opens=${name}]`)?.focus();
    };
  }, []);

  return (
    <section
      ref={drawer}
      class={`drawer ${name}`}
      aria-label={title}
      tabIndex={-1}
      onKeyDown={({ key }) => {
        if (key === 'Escape') drawers.close();
      }}
    >
      <div class="bar drawer-head">
        <h2>{title}</h2>
        {tools}
        {!stays && <Button onClick={() => drawers.close()}>Done</Button>}
      </div>
      {children}
    </section>
  );
}
