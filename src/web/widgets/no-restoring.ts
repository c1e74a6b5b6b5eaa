import { options } from 'preact';

const CONTROLS: readonly unknown[] = ['input', 'select', 'textarea'];

/** After Back, a browser refills controls with what they once held, behind the back of the workspace. */
export function forbidRestoringControls(): void {
  const next = options.vnode;
  options.vnode = (node) => {
    if (CONTROLS.includes(node.type)) Object.assign(node.props, { autocomplete: 'off' });
    next?.(node);
  };
}
