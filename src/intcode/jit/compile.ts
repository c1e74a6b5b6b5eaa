// Lays all regions out as one function. A region reaches a later one by a plain branch, and an
// earlier or unknown one through a table of addresses, at the top of one big loop.
import {
  BASE,
  BASE_AT,
  BASE_IN,
  DENSE_CELLS,
  DENSE_CELLS_IN,
  ENTRIES_AT,
  FIRST_TEMPORARY,
  FUEL,
  POINTER,
  POINTER_AT,
  STACK,
} from './abi.js';
import type { Assumptions } from './assumptions.js';
import type { FunctionContext } from './path.js';
import type { Profile } from './profile.js';
import { Region, type RegionContext } from './region.js';
import * as wasm from './wasm.js';
import { block, branch, branchIf, f64, get, i32, i64, set, type Code, type Label } from './wasm.js';

/** V8 takes ever longer to optimise a larger function, and Node waits for it at exit. The rest is interpreted. */
const MOST_INSTRUCTIONS = 2500;
const LARGEST_REGION = 96;
const ROOM_FOR_COPIES = 12_000;

export interface Compiled {
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** The address of each region. Region n, counted from 1, starts at `heads[n - 1]`. */
  readonly heads: readonly number[];
  /** The most steps that the code can take between two looks at its fuel. */
  readonly reserve: number;
}

class FunctionBuilder implements RegionContext {
  readonly dispatch: Label = Symbol('dispatch');
  readonly regionSize: number;
  readonly regions = new Map<number, { readonly label: Label; readonly code: Code }>();
  size = 0;
  readonly #branches: { readonly code: Code[]; readonly target: number; readonly head: number }[] =
    [];

  constructor(
    readonly context: FunctionContext,
    readonly profile: Profile,
    readonly heads: Set<number>,
  ) {
    this.regionSize = Math.min(LARGEST_REGION, ROOM_FOR_COPIES / profile.sites.size);
    const covered = new Set<number>();
    // A set's iterator also sees what is added later, so it serves as the queue of regions.
    const queue = heads.values();
    const translate = (head: number): void => {
      if (this.size >= MOST_INSTRUCTIONS) return;
      const draft = new Region(this, head);
      const region = draft.variables?.length ? new Region(this, head, draft.variables) : draft;
      this.regions.set(head, { label: Symbol(head), code: region.code });
      this.size += region.covered.length;
      for (const address of region.covered) covered.add(address);
    };
    let translated = 0;
    for (const [address] of [...profile.sites].sort((a, b) => b[1].runs - a[1].runs)) {
      if (!covered.has(address) && translated === heads.size) heads.add(address);
      for (; translated < heads.size; translated++) translate(queue.next().value as number);
    }
    for (const { code, target, head } of this.#branches) {
      const later = target > head ? this.regions.get(target) : undefined;
      code.push(
        later ? branch(later.label) : [set(POINTER, i32.constant(target)), branch(this.dispatch)],
      );
    }
  }

  isHead(address: number): boolean {
    return this.heads.has(address);
  }

  addHead(address: number): void {
    if (this.profile.sites.has(address)) this.heads.add(address);
  }

  goTo(target: number, head: number): Code {
    const code: Code[] = [];
    this.#branches.push({ code, target, head });
    return code;
  }
}

/** The hottest target of a backward jump is where the main loop most likely starts. */
function loopHeads({ sites }: Profile, assumptions: Assumptions): number[] {
  const backward = [...sites].flatMap(([address, { targets, fallThroughs }]) =>
    fallThroughs > 0 && targets.size === 1 && assumptions.baked.has(address + 2)
      ? [...targets].filter(([target]) => target <= address && sites.has(target))
      : [],
  );
  return backward.sort((a, b) => b[1] - a[1]).map(([target]) => target);
}

export function compile(profile: Profile, assumptions: Assumptions, denseCells: number): Compiled {
  const context = { assumptions, denseCells, exit: Symbol('exit'), locals: FIRST_TEMPORARY };
  const builder = new FunctionBuilder(context, profile, new Set(loopHeads(profile, assumptions)));
  const regions = [...builder.regions].sort((a, b) => a[0] - b[0]);

  const entry = i32.load16(ENTRIES_AT, i32.shiftLeft(get(POINTER), i32.constant(1)));
  let nest: Code = [
    branchIf(i32.lessThan(get(FUEL), i32.constant(0)), context.exit),
    wasm.branchTable(entry, [context.exit, ...regions.map(([, { label }]) => label)]),
  ];
  for (const [, { label, code }] of regions) nest = [block(label, nest), code];

  const body = [
    set(BASE, i64.fromF64(get(BASE_IN))),
    set(DENSE_CELLS, i64.fromI32(get(DENSE_CELLS_IN))),
    block(context.exit, wasm.loop(builder.dispatch, nest)),
    i32.store(POINTER_AT, i32.constant(0), get(POINTER)),
    f64.store(BASE_AT, i32.constant(0), f64.fromI64(get(BASE))),
    get(FUEL),
  ];
  const locals = [wasm.I32, ...new Array<number>(context.locals - STACK - 1).fill(wasm.I64)];
  const bytes = wasm.encodeModule([wasm.I32, wasm.I32, wasm.I32, wasm.F64], locals, body);
  return { bytes, heads: regions.map(([head]) => head), reserve: builder.size };
}
