import type { JSX } from 'preact';
import { shorten } from '../../base/printable.js';
import type { Value } from '../../base/value.js';
import { usePage } from '../page.js';

interface Props {
  readonly address: number;
  readonly name?: string | undefined;
  readonly value: Value | undefined;
}

/** A cell's value, which selects that cell. */
export function CellButton({ address, name, value }: Props): JSX.Element {
  const { intcode } = usePage();
  return (
    <button
      type="button"
      class="cell-button"
      title={`Select cell ${address}`}
      onClick={() => intcode.select(address)}
    >
      {name !== undefined && `${name} = `}
      {shorten(String(value ?? '?'))}
    </button>
  );
}
