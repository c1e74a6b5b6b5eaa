import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useSize } from './use-size.js';

interface Props {
  readonly scroller: RefObject<HTMLDivElement | null>;
  readonly label: string;
  readonly class: string;
  readonly rows: number;
  readonly rowHeight: number;
  /** The row to bring into view, whenever this changes. */
  readonly follow: number;
  /** Rows to have in view with it, if they all fit. */
  readonly beside?: readonly number[];
  readonly renderRow: (row: number) => ComponentChildren;
  readonly onKeyDown?: (event: KeyboardEvent) => void;
  /** Drawn over the rows, and scrolled with them. */
  readonly children?: ComponentChildren;
}

const SPARE_ROWS = 4;

/** A scrolling list that builds only the rows in view. */
export function VirtualRows(props: Props): JSX.Element {
  const { scroller, rows, rowHeight, follow, beside = [] } = props;
  const firstWanted = Math.min(follow, ...beside);
  const lastWanted = Math.max(follow, ...beside);
  const { height } = useSize(scroller);
  const [top, setTop] = useState(0);
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element || follow < 0) return;
    const allFit = (lastWanted - firstWanted + 1) * rowHeight <= element.clientHeight;
    const from = (allFit ? firstWanted : follow) * rowHeight;
    const to = ((allFit ? lastWanted : follow) + 1) * rowHeight;
    if (from < element.scrollTop || to > element.scrollTop + element.clientHeight)
      element.scrollTop = from - Math.max(0, element.clientHeight - (to - from)) / 3;
    setTop(element.scrollTop);
  }, [scroller, follow, firstWanted, lastWanted, rowHeight, height]);

  const first = Math.max(0, Math.floor(top / rowHeight) - SPARE_ROWS);
  const count = Math.max(0, Math.min(rows - first, Math.ceil(height / rowHeight) + 2 * SPARE_ROWS));
  return (
    <div
      ref={scroller}
      class={`scroller ${props.class}`}
      role="group"
      aria-label={props.label}
      tabIndex={0}
      onScroll={({ currentTarget }) => setTop(currentTarget.scrollTop)}
      onKeyDown={props.onKeyDown}
    >
      <div class="sheet" style={{ height: `${rows * rowHeight}px` }}>
        {Array.from({ length: count }, (_, at) => (
          <div
            key={first + at}
            class="row"
            style={{ top: `${(first + at) * rowHeight}px`, height: `${rowHeight}px` }}
          >
            {props.renderRow(first + at)}
          </div>
        ))}
        {props.children}
      </div>
    </div>
  );
}
