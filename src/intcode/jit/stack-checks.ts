import { placeOf } from '../kernel/snippets.js';
import { get, i32, i64, set, when, type Bytes, type Code } from '../kernel/wasm.js';
import { BASE, CELLS, DENSE_CELLS, STACK } from './locals.js';

/** How far from the base a cell can be and still be reached by a fixed offset. */
export const STACK_REACH = 2 ** 15;
/** Keeps offsets from STACK positive, as WebAssembly needs them, for slots below the base. */
const STACK_BIAS = 2 ** 20;

/** One bounds check for a run of accesses near the base. Each later access rewrites it to cover more. */
interface StackCheck {
  low: number;
  high: number;
  readonly code: Code[];
  readonly leave: Code;
}

/** Which slots near the base a path has shown to lie above the fence and inside dense memory. */
export class StackChecks {
  #checked: { readonly low: number; readonly high: number } | undefined;
  #open: StackCheck | undefined;

  constructor(private readonly fence: number) {}

  fork(): StackChecks {
    const side = new StackChecks(this.fence);
    side.#checked = this.#checked;
    // Widening a check for accesses that may not happen would make it fail for no reason.
    this.#open = undefined;
    return side;
  }

  /** Adds a check of `slot` to `code` if it needs one, and gives the slot's offset from STACK. */
  reach(slot: number, code: Code[], leave: () => Code): number {
    const { low = Infinity, high = -Infinity } = this.#checked ?? {};
    if (slot < low || slot > high) {
      if (!this.#open) {
        this.#open = { low: Infinity, high: -Infinity, code: [], leave: leave() };
        code.push(this.#open.code);
      }
      if (!this.#checked)
        code.push(
          set(STACK, i32.subtract(placeOf(get(CELLS), get(BASE)), i32.constant(STACK_BIAS))),
        );
      if (slot < low) this.#open.low = slot;
      if (slot > high) this.#open.high = slot;
      this.#rewrite(this.#open);
      this.#checked = { low: Math.min(low, slot), high: Math.max(high, slot) };
    }
    return STACK_BIAS + slot * 8;
  }

  #rewrite({ low, high, code, leave }: StackCheck): void {
    const isTooLow = (): Bytes => i64.lessThan(get(BASE), i64.constant(this.fence - low));
    const isTooHigh = (): Bytes =>
      i64.atLeast(i64.add(get(BASE), i64.constant(high)), get(DENSE_CELLS));
    code.length = 0;
    if (low < Infinity) code.push(when(isTooLow(), leave));
    if (high > -Infinity) code.push(when(isTooHigh(), leave));
  }
}
