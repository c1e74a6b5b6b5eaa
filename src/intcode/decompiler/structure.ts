// From a graph of blocks to nested `if`, `while` and `switch`. A block with one way in stands where that is.
// One with several follows the block that lies on all of them, and is reached by falling through or by `break`.
import type { Block, Exit, Routine } from './blocks.js';
import { dispatchLoop } from './dispatch.js';
import { not } from './expressions.js';
import { shapeAfterCopying, shapeOf, type Shape } from './loops.js';
import { newScope, runsOn, type Nested, type Scope } from './nested.js';

/** An open scope, with the blocks that its `break` and its `continue` lead to. */
interface Open {
  readonly scope: Scope;
  readonly after: number | undefined;
  readonly head?: number;
}

/** From this depth on, a way out is a `break` and no longer an `else`. */
const DEEPEST_ELSE = 24;
/** JavaScript's parsers give up on code that is nested far deeper. */
const DEEPEST = 200;

class TooDeep extends Error {}

/** Blocks go by their places in the shape. `next` is the one that comes if the code runs off its end. */
class Structurer {
  /** For each block, those that come after it: inside its loop if it is a head, and after that loop. */
  readonly #followers: number[][];
  readonly #afterLoop: number[][];
  readonly #isFollower: boolean[];
  /** How much code each block and those that depend on it are. */
  readonly #size: number[];
  readonly #open: Open[] = [];
  #depth = 0;

  constructor(
    private readonly routine: Routine,
    private readonly shape: Shape,
  ) {
    const { ids, dominator, waysIn } = shape;
    this.#size = ids.map((_, place) => 1 + this.#blockAt(place).statements.length);
    for (let place = ids.length - 1; place > 0; place--)
      this.#size[dominator[place]] += this.#size[place];

    const exits = ids.map((): number[] => []);
    const loopLeft = ids.map((_, place) => this.#loopLeftFor(place));
    for (const [place, head] of loopLeft.entries()) if (head >= 0) exits[head].push(place);
    this.#afterLoop = exits.map((places, head) => this.#chooseAfterLoop(head, places));
    this.#isFollower = waysIn.map((ways) => ways > 1);
    for (const place of this.#afterLoop.flat()) this.#isFollower[place] = true;
    this.#followers = ids.map(() => []);
    for (const [place, ways] of waysIn.entries())
      if (ways > 1 && loopLeft[place] < 0) this.#followers[dominator[place]].push(place);
  }

  codeFrom(start: number, next: number | undefined): Nested[] {
    if (++this.#depth > DEEPEST) throw new TooDeep();
    const code: Nested[] = [];
    // Whatever comes last is added by this loop, so that a long routine needs no deep recursion.
    for (let place: number | undefined = start; place !== undefined;) {
      const at: number = place;
      place =
        this.shape.loop[at] === at
          ? this.#addWithFollowers(code, this.#afterLoop[at], next, (to, after) =>
              this.#addLoop(to, at, after),
            )
          : this.#addWithFollowers(code, this.#followers[at], next, (to, after) =>
              this.#addBlock(to, at, after),
            );
    }
    this.#depth--;
    return code;
  }

  #blockAt(place: number): Block {
    return this.routine.blocks.get(this.shape.ids[place]) as Block;
  }

  /** The head of the outermost loop that is left on the way from a block's dominator to it, or -1. */
  #loopLeftFor(place: number): number {
    const { loop, outerLoop, dominator } = this.shape;
    const around = new Set<number>();
    for (let head = loop[place]; head >= 0; head = outerLoop[head]) around.add(head);
    let left = -1;
    for (let head = loop[dominator[place]]; head >= 0 && !around.has(head); head = outerLoop[head])
      left = head;
    return left;
  }

  /** Exits with several ways in have to follow the loop. So does its usual way out, and the rest stay inside. */
  #chooseAfterLoop(head: number, exits: readonly number[]): number[] {
    const { waysIn, dominator } = this.shape;
    const shared = exits.filter((place) => waysIn[place] > 1);
    if (shared.length > 0) return shared;
    const weightOf = (place: number): number =>
      this.#size[place] + (dominator[place] === head ? 3 : 0);
    return exits.toSorted((a, b) => weightOf(b) - weightOf(a) || b - a).slice(0, 1);
  }

  /** Adds all but the last follower, and gives the block to go on with. */
  #addWithFollowers(
    code: Nested[],
    followers: readonly number[],
    next: number | undefined,
    addFirst: (code: Nested[], next: number | undefined) => number | undefined,
  ): number | undefined {
    if (followers.length === 0) return addFirst(code, next);
    const opened = followers.map((after): Open => ({
      scope: newScope('block', this.shape.ids[after]),
      after,
    }));
    for (const open of opened.toReversed()) this.#open.push(open);
    let body: Nested[] = [];
    let place = addFirst(body, followers[0]);
    let nesting = this.#depth;
    for (const { scope, after } of opened) {
      if (place !== undefined) for (const each of this.codeFrom(place, after)) body.push(each);
      this.#open.pop();
      if (scope.hasLabel && ++nesting > DEEPEST) throw new TooDeep();
      if (scope.hasLabel) body = [{ kind: 'block', scope, body }];
      place = after;
    }
    for (const each of body) code.push(each);
    return place;
  }

  #addLoop(code: Nested[], head: number, after: number | undefined): undefined {
    const scope = newScope('loop', this.shape.ids[head]);
    const body: Nested[] = [];
    this.#open.push({ scope, after, head });
    const rest = this.#addWithFollowers(body, this.#followers[head], head, (to, next) =>
      this.#addBlock(to, head, next),
    );
    code.push({
      kind: 'loop',
      scope,
      body: rest === undefined ? body : body.concat(this.codeFrom(rest, head)),
    });
    this.#open.pop();
    return undefined;
  }

  #standsInPlace(from: number, to: number): boolean {
    return to > from && !this.#isFollower[to];
  }

  #jumpTo(place: number, next: number | undefined): Nested[] {
    if (place === next) return [];
    const leadsThere = ({ scope, after }: Open): boolean =>
      after === place && scope.kind !== 'block';
    const open =
      this.#open.findLast(({ head }) => head === place) ??
      this.#open.findLast(leadsThere) ??
      (this.#open.findLast(({ after }) => after === place) as Open);
    const kind = open.head === place ? 'continue' : 'break';
    const innermost = this.#open.findLast(({ scope }) =>
      kind === 'break' ? scope.kind !== 'block' : scope.kind === 'loop',
    );
    const { scope } = open;
    const isNamed = open !== innermost;
    scope.hasLabel ||= isNamed;
    scope.isContinued ||= kind === 'continue';
    return [{ kind, scope, isNamed }];
  }

  #codeOfWay(from: number, to: number, next: number | undefined): Nested[] {
    return this.#standsInPlace(from, to) ? this.codeFrom(to, next) : this.#jumpTo(to, next);
  }

  #addWay(code: Nested[], from: number, to: number, next: number | undefined): number | undefined {
    if (this.#standsInPlace(from, to)) return to;
    code.push(...this.#jumpTo(to, next));
    return undefined;
  }

  /** The shorter way stands in the `if`. If it ends there, the longer one needs no `else`. */
  #addBranch(
    code: Nested[],
    place: number,
    [taken, other]: readonly number[],
    next: number | undefined,
  ): number | undefined {
    const { values, addresses } = this.#blockAt(place).exit;
    const sizeOf = (to: number): number =>
      this.#standsInPlace(place, to) ? this.#size[to] : to === next ? 0.5 : 0;
    const isTakenShort = sizeOf(taken) < sizeOf(other);
    const short = isTakenShort ? taken : other;
    const long = isTakenShort ? other : taken;
    const test = isTakenShort ? values[0] : not(values[0]);
    const body = this.#codeOfWay(place, short, this.#depth > DEEPEST_ELSE ? undefined : next);
    if (!runsOn(body) || this.#depth > DEEPEST_ELSE) {
      code.push({ kind: 'if', test, body, otherwise: [], addresses });
      return this.#addWay(code, place, long, next);
    }
    const otherwise = this.#codeOfWay(place, long, next);
    if (body.length > 0) code.push({ kind: 'if', test, body, otherwise, addresses });
    else code.push({ kind: 'if', test: not(test), body: otherwise, otherwise: [], addresses });
    return undefined;
  }

  #addSwitch(
    code: Nested[],
    place: number,
    exit: Exit & { kind: 'switch' },
    next: number | undefined,
  ): undefined {
    const scope = newScope('switch', this.shape.ids[place]);
    this.#open.push({ scope, after: next });
    const cases = exit.next.map((id, at) => {
      const body = this.#codeOfWay(place, this.shape.placeOf.get(id) as number, next);
      return {
        value: exit.cases[at],
        body: runsOn(body) ? [...body, { kind: 'break', scope, isNamed: false } as const] : body,
      };
    });
    this.#open.pop();
    code.push({ kind: 'switch', scope, value: exit.values[0], cases, addresses: exit.addresses });
    return undefined;
  }

  /** Gives the block to go on with, if that is not added yet. */
  #addBlock(code: Nested[], place: number, next: number | undefined): number | undefined {
    const { statements, exit } = this.#blockAt(place);
    for (const step of statements) code.push({ kind: 'step', step });
    const ways = exit.next.map((id) => this.shape.placeOf.get(id) as number);
    switch (exit.kind) {
      case 'goto':
        return this.#addWay(code, place, ways[0], next);
      case 'branch':
        return this.#addBranch(code, place, ways, next);
      case 'switch':
        return this.#addSwitch(code, place, exit, next);
      case 'return':
      case 'halt':
      case 'fail':
        code.push({ kind: 'step', step: exit });
        return undefined;
    }
  }
}

export function structure(routine: Routine): { code: Nested[]; isStructured: boolean } {
  const shape = shapeOf(routine) ?? shapeAfterCopying(routine);
  try {
    if (shape)
      return { code: new Structurer(routine, shape).codeFrom(0, undefined), isStructured: true };
  } catch (error) {
    if (!(error instanceof TooDeep)) throw error;
  }
  return { code: dispatchLoop(routine), isStructured: false };
}
