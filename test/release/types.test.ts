// What the compiler makes of a user's code.
import { resolve } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { file } from '../support/cli.js';

const USER_CODE = `
import { Machine, runMany, Screen, type MachineOptions } from '${resolve('dist/types/intcode/index.js').replaceAll('\\', '/')}';

const options: MachineOptions = { engine: 'reference' };
const released: Machine = new Machine('99', options);
export const big: bigint[] = [released.run().outputs[0], runMany('99', [{}])[0].cell0, Machine.fromJSON(released.toJSON()).steps];
export class Mine extends Machine {}

const machine = new Machine('99', { values: 'number' });
export const small: number[] = [
  machine.clone().send()[0],
  new Screen(machine).score,
  runMany('99', [{}], { values: 'number' })[0].cell0,
  Machine.fromJSON(machine.toJSON(), { values: 'number' }).read(0),
];

// @ts-expect-error Without the option, it would give bigints.
export const made: Machine<'number'> = new Machine('99');
// @ts-expect-error The saved data does not hold the option.
export const restored: Machine<'number'> = Machine.fromJSON(machine.toJSON());
`;

it('promises numbers exactly where the option is given', () => {
  const program = ts.createProgram([file(USER_CODE, 'user.mts'), 'dist/types/index.d.ts'], {
    module: ts.ModuleKind.NodeNext,
    strict: true,
    noEmit: true,
    types: [],
  });
  const errors = ts.getPreEmitDiagnostics(program);
  expect(
    errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' ')),
  ).toEqual([]);
});
