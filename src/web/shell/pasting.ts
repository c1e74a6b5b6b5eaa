// The one rule for pastes and drops: outside a text field they replace the input, and inside one they
// are that field's own. A file is never text for a field.
import type { InputModel } from './input-model.js';

const TEXT_FIELD = 'textarea, input[type=text], [contenteditable=true]';

const isInField = (target: EventTarget | null | undefined): boolean =>
  target instanceof Element && target.closest(TEXT_FIELD) !== null;

/** Seen from the page, the focus in the editor is on the element that holds its shadow root. */
function focusedElement(): Element | null {
  const outer = document.activeElement;
  return outer?.shadowRoot?.activeElement ?? outer;
}

export function listenForPastesAndDrops(input: InputModel): void {
  const take = (event: Event, data: DataTransfer | null, label: string): void => {
    event.preventDefault();
    event.stopPropagation();
    const file = data?.files[0];
    const text = data?.getData('text') ?? '';
    // A spreadsheet's cells are copied both as text and as a picture.
    if (file && (text === '' || !file.type.startsWith('image/'))) void input.openFile(file);
    else if (text !== '') input.replace(text, label);
  };
  const onPaste = (event: ClipboardEvent): void => {
    if (!isInField(focusedElement())) take(event, event.clipboardData, 'pasting');
  };
  addEventListener('paste', onPaste, true);

  // What is dragged within the page, such as a selection by accident, is no input.
  let isOwnDrag = false;
  addEventListener('dragstart', () => (isOwnDrag = true), true);
  addEventListener('dragend', () => (isOwnDrag = false), true);
  const isNewInput = (event: DragEvent): boolean => {
    const hasFiles = event.dataTransfer?.types.includes('Files');
    return !isOwnDrag && (hasFiles || !isInField(event.composedPath()[0]));
  };
  const onDragOver = (event: DragEvent): void => {
    if (isNewInput(event)) event.preventDefault();
  };
  const onDrop = (event: DragEvent): void => {
    if (isNewInput(event)) take(event, event.dataTransfer, 'dropping');
  };
  addEventListener('dragover', onDragOver, true);
  addEventListener('drop', onDrop, true);
}
