// Where the Intcode view stands, and the moves that change that. The debugger lives in a worker.
import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { Remote } from 'comlink';
import type { Value } from '../../base/value.js';
import type { DebuggerView, Pause } from '../../intcode/debugger/debugger.js';
import { NEW_SESSION, type Session } from '../../intcode/debugger/session.js';
import { within, type Position } from '../link.js';
import { Player } from '../widgets/motion.js';
import { Background } from '../workers/background.js';
import type { Engine } from '../workers/engine.worker.js';
import { programSource, view } from '../workspace.js';
import { phasesOf, type Phase } from './phases.js';

const REFRESH_MS = 150;

export const machine = signal<DebuggerView | undefined>(undefined);
export const session = signal(NEW_SESSION);
/** Which move of the next instruction is drawn, from 1. At 0, all are drawn at once. */
export const moveNumber = signal(0);
export const selected = signal<number | undefined>(undefined);
export const pause = signal<Pause | undefined>(undefined);
export const running = signal(false);
/** The user's choice; until there is one, the outputs decide. */
export const ascii = signal<boolean | undefined>(undefined);

export const phases = computed((): readonly Phase[] => phasesOf(machine.value?.plan));
export const phase = computed((): Phase | undefined => phases.value[moveNumber.value - 1]);

const debugging = new Background('Debugging');
/** The step that the view is going to, so that quick presses add up. */
let goal = 0;
let latestCommand = 0;

async function refresh(isStale = (): boolean => false): Promise<void> {
  const state = await debugging.run((engine) => engine.state(selected.peek()));
  if (!state || isStale()) return;
  batch(() => {
    machine.value = state;
    session.value = { ...session.value, inputs: state.session.inputs, edits: state.session.edits };
  });
}

async function command(
  act: (engine: Remote<Engine>) => Promise<Pause | undefined> | Promise<void>,
  thenMove = 0,
): Promise<void> {
  const number = ++latestCommand;
  const isStale = (): boolean => number !== latestCommand;
  const ticker = setInterval(() => void refresh(isStale), REFRESH_MS);
  const paused = await debugging.run(act);
  clearInterval(ticker);
  await refresh(isStale);
  if (isStale()) return;
  goal = machine.value?.steps ?? 0;
  batch(() => {
    pause.value = paused ?? undefined;
    running.value = false;
    moveNumber.value = Math.min(thenMove, phases.value.length);
  });
}

export function seek(step: number, thenMove = 0): Promise<void> {
  const target = (goal = Math.max(0, step));
  return command((engine) => engine.seek(target), thenMove);
}

export const stepBy = (steps: number): Promise<void> => seek(goal + steps);

export async function nextMove(): Promise<boolean> {
  if (moveNumber.value < phases.value.length) moveNumber.value++;
  else await seek(goal + 1, 1);
  return phases.value.length > 0;
}

export async function previousMove(): Promise<void> {
  if (moveNumber.value > 1 || goal === 0) moveNumber.value = Math.max(0, moveNumber.value - 1);
  else await seek(goal - 1, Infinity);
}

export const player = new Player(() => 1.25, nextMove);

export function run(): Promise<void> {
  player.pause();
  running.value = true;
  return command((engine) => engine.run(session.value));
}

export const stopRunning = (): void => debugging.cancel();

/** Queues input, and runs on if the program was waiting for it or running. */
export async function giveInput(values: readonly Value[]): Promise<void> {
  const resumes = running.value || machine.value?.stop?.status === 'waiting';
  await command((engine) => engine.input(values));
  if (resumes) await run();
}

export const editCell = (address: number, value: Value): Promise<void> =>
  command((engine) => engine.edit(address, value));

export const lastWriter = (address: number): ReturnType<Engine['lastWriter']> =>
  debugging.run((engine) => engine.lastWriter(address));

export function select(address: number | undefined): void {
  selected.value = address;
  void refresh();
}

export function togglePoint(kind: 'breakpoints' | 'watchpoints', address: number): void {
  const points = session.value[kind];
  const toggled = points.includes(address)
    ? points.filter((point) => point !== address)
    : [...points, address];
  session.value = { ...session.value, [kind]: toggled };
  if (running.value) void run();
}

function restart(next: Session, step = 0, thenMove = 0): void {
  const program = programSource.value?.input.program ?? [];
  player.pause();
  session.value = next;
  void debugging.run((engine) => engine.loadProgram(program, next));
  void seek(step, thenMove);
}

/** Starts over with these cells set before the first step. */
export function startWith(cells: ReadonlyMap<number, Value>): void {
  const kept = session.value.edits.filter(({ step, address }) => step === 0 && !cells.has(address));
  const edits = [...kept, ...[...cells].map(([address, value]) => ({ step: 0, address, value }))];
  restart({ ...session.value, edits });
}

/** Starts over with no inputs and no edits. */
export const reset = (): void => restart({ ...session.value, inputs: [], edits: [] });

export function position(): Position {
  const [step, move] = [machine.value?.steps ?? goal, moveNumber.value].map(BigInt);
  const [cell, text] = [selected.value, ascii.value].map((value) =>
    value === undefined ? value : BigInt(value),
  );
  return { step, move: move || undefined, cell, ascii: text };
}

effect(() => {
  const current = programSource.value;
  if (!current) return;
  untracked(() => {
    const link = current.link?.view === 'intcode' ? current.link : undefined;
    const { step, move, cell, ascii: text } = link?.position ?? {};
    machine.value = undefined;
    selected.value = within(cell, 0);
    ascii.value = text === undefined ? undefined : text !== 0n;
    restart(link?.session ?? NEW_SESSION, within(step, 0), within(move, 0));
  });
});

effect(() => void (view.value !== 'intcode' && player.pause()));
