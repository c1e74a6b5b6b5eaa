// Lays all regions out as one function. A region reaches a later one by a plain branch, and an
// earlier or unknown one through a table of addresses, at the top of one big loop.
import { ENTRIES_AT, EXIT } from '../kernel/abi.js';
import { LOAD_BASE, loadRegister, storeBase, storeRegister } from '../kernel/snippets.js';
import * as wasm from '../kernel/wasm.js';
import {
  block,
  branch,
  branchIf,
  get,
  i32,
  i64,
  newLabel,
  set,
  switchOn,
  type Code,
  type Label,
} from '../kernel/wasm.js';
import type { Memory } from '../machine/memory.js';
import type { Assumptions } from './assumptions.js';
import { BASE, CELLS, DENSE_CELLS, FIRST_TEMPORARY, FUEL, POINTER } from './locals.js';
import type { FunctionContext } from './path.js';
import type { Profile } from './profile.js';
import { Region, type RegionContext } from './region.js';

const LARGEST_REGION = 96;
const ROOM_FOR_COPIES = 12_000;

export interface Compiled {
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** The address of each region. Region n, counted from 1, starts at `heads[n - 1]`. */
  readonly heads: readonly number[];
  /** The most steps that the code can take between two looks at its fuel. */
  readonly reserve: number;
  /** How many dense cells a machine must have to run it. */
  readonly cellsNeeded: number;
}

class FunctionBuilder implements RegionContext {
  readonly dispatch: Label = newLabel();
  readonly regionSize: number;
  readonly regions = new Map<number, { readonly label: Label; readonly code: Code }>();
  size = 0;
  readonly #branches: { readonly code: Code[]; readonly target: number; readonly head: number }[] =
    [];

  constructor(
    readonly context: FunctionContext,
    readonly profile: Profile,
    readonly heads: Set<number>,
    mostInstructions: number,
  ) {
    this.regionSize = Math.min(LARGEST_REGION, ROOM_FOR_COPIES / profile.sites.size);
    const covered = new Set<number>();
    // A set's iterator also sees what is added later, so it serves as the queue of regions.
    const queue = heads.values();
    const translate = (head: number): void => {
      if (this.size >= mostInstructions) return;
      const draft = new Region(this, head);
      const region = draft.variables?.length ? new Region(this, head, draft.variables) : draft;
      this.regions.set(head, { label: newLabel(), code: region.code });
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
function loopHeads({ sites, written }: Profile): number[] {
  const backward = [...sites].flatMap(([address, { targets, fallThroughs }]) =>
    fallThroughs > 0 && targets.size === 1 && !written.has(address + 2)
      ? [...targets].filter(([target]) => target <= address && sites.has(target))
      : [],
  );
  return backward.sort((a, b) => b[1] - a[1]).map(([target]) => target);
}

/** Translates the hottest code first, and stops at about `mostInstructions`, copies included. */
export function compile(
  profile: Profile,
  assumptions: Assumptions,
  memory: Memory,
  mostInstructions: number,
): Compiled {
  const context = {
    assumptions,
    bake: (address: number) => assumptions.bake(address, memory, profile),
    denseCells: memory.dense.length,
    // Bounds checks take the dense cells to reach the fence.
    cellsNeeded: assumptions.fence,
    exit: newLabel(),
    locals: FIRST_TEMPORARY,
  };
  const heads = new Set(loopHeads(profile));
  const builder = new FunctionBuilder(context, profile, heads, mostInstructions);
  const regions = [...builder.regions].sort((a, b) => a[0] - b[0]);
  const reserve = builder.size;

  const entry = i32.load16(ENTRIES_AT, i32.shiftLeft(get(POINTER), i32.constant(1)));
  const dispatch = wasm.loop(
    builder.dispatch,
    branchIf(i32.lessThan(get(FUEL), i32.constant(0)), context.exit),
    switchOn(
      entry,
      context.exit,
      regions.map(([, region]) => region),
    ),
  );
  const body = [
    set(POINTER, loadRegister('pointer')),
    set(FUEL, i32.subtract(loadRegister('fuel'), i32.constant(reserve))),
    set(CELLS, loadRegister('cellsAt')),
    set(BASE, LOAD_BASE),
    set(DENSE_CELLS, i64.fromI32(loadRegister('denseCells'))),
    block(context.exit, dispatch),
    storeRegister('pointer', get(POINTER)),
    storeRegister('fuel', i32.add(get(FUEL), i32.constant(reserve))),
    storeBase(get(BASE)),
    i32.constant(EXIT.handOver),
  ];
  const locals = Array.from({ length: context.locals }, (_, local) =>
    local < BASE ? wasm.I32 : wasm.I64,
  );
  const bytes = wasm.encodeModule(locals, body);
  return { bytes, heads: regions.map(([head]) => head), reserve, cellsNeeded: context.cellsNeeded };
}
