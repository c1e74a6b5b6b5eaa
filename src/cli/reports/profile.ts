import { grouped, plural, printable, shorten } from '../../base/printable.js';
import { Labels } from '../../intcode/analysis/references.js';
import { Outline } from '../../intcode/analysis/functions.js';
import { mapCode } from '../../intcode/analysis/trial.js';
import { formatInstruction } from '../../intcode/assembly/notation.js';
import { profileFunctions } from '../../intcode/debugger/profile.js';
import type { Setup } from '../machine/setup.js';
import { table } from './table.js';

export function formatProfile(
  { program, source, machine }: Setup,
  counts: ReadonlyMap<number, number>,
  top: number,
): string {
  const map = mapCode(program, { code: [...(source?.codeStarts ?? []), ...counts.keys()] });
  const outline = new Outline(map);
  const labels = new Labels(outline, source?.labels);
  const share = (steps: number): string => `${((100 * steps) / machine.steps).toFixed(1)}%`;
  const nameOf = (entry: number | undefined): string =>
    entry === undefined ? '(main)' : labels.nameOf(entry);
  const lineOf = (address: number | undefined): string[] =>
    source ? [String(source.spanAt(address ?? -1)?.line ?? '')] : [];
  const textOf = (address: number): string => {
    const instruction = map.instructionAt(address);
    if (!instruction) return '(written while it ran)';
    const parameters = map.parametersAt(address, instruction);
    const text =
      source?.formatInstruction({ address, instruction, parameters }) ??
      formatInstruction(instruction, parameters, labels.referencesOf(address, instruction));
    return printable(shorten(text, 70));
  };

  const line = source ? ['line'] : [];
  const functions = profileFunctions(counts, outline)
    .slice(0, top)
    .map(({ entry, steps, calls }) => [
      grouped(steps),
      share(steps),
      entry === undefined ? '' : grouped(calls),
      ...lineOf(entry),
      nameOf(entry),
    ]);
  const instructions = [...counts]
    .sort(([, a], [, b]) => b - a)
    .slice(0, top)
    .map(([address, steps]) => [
      grouped(steps),
      share(steps),
      String(address),
      ...lineOf(address),
      nameOf(outline.membershipOf(address)?.entry),
      textOf(address),
    ]);
  return [
    `${plural(machine.steps, 'step')}, at ${plural(counts.size, 'address', 'addresses')}\n`,
    table([['steps', 'share', 'calls', ...line, 'function'], ...functions], 3 + line.length),
    table(
      [['steps', 'share', 'address', ...line, 'function', 'instruction'], ...instructions],
      3 + line.length,
    ),
  ].join('\n');
}
