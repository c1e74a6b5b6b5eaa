import type { JSX } from 'preact';
import { usePage } from '../../page.js';
import { saveCells } from '../../shell/save-file.js';
import { Button } from '../../widgets/controls.js';

export function SaveCells(): JSX.Element | null {
  const { input, store } = usePage();
  if (!input.holdsSource.value) return null;
  return (
    <Button hint="Save the assembled cells as a file" onClick={() => saveCells(store.now)}>
      Save cells
    </Button>
  );
}
