import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { assembleSource } from './assemble.js';

function warningsOf(body) {
  const lines = ['halt', 'func f(n)', 'local a, b', ...body.split(' | '), 'end', 'table: data 0'];
  return assembleSource(lines.join('\n')).warnings;
}

describe('the warning about a local', () => {
  it('points at the first read', () => {
    expect(warningsOf('add [a], 1, [a] | out [a]')).toEqual([
      { line: 4, column: 5, message: 'the local "a" may be read before it is written' },
    ]);
  });

  it.each([
    ['one branch leaves it unwritten', 'jz [n], skip | mov 1, [a] | skip: ret [a]'],
    ['a loop reads it on its first turn', 'loop: out [a] | mov 1, [a] | jnz [n], loop'],
    ['it is an argument of a call', 'call f([a]), [a]'],
    ['it is read after a call', 'call f(1), [b] | out [a]'],
    ['it is an index', 'mov 1, [table + [a]]'],
  ])('comes if %s', (_, body) => {
    expect(warningsOf(body)).toHaveLength(1);
  });

  it.each([
    ['it is an argument', 'ret [n]'],
    ['both branches write it', 'jz [n], no | in [a] | jmp done | no: mov 2, [a] | done: ret [a]'],
    ['the other branch returns', 'jnz [n], yes | ret 0 | yes: mov 2, [a] | ret [a]'],
    ['a call gives it', 'call f(1), [a] | ret [a]'],
    ['the write stands below, but runs first', 'jmp set | use: ret [a] | set: in [a] | jmp use'],
    ['an indexed write may be to it', 'mov 1, [a + [n]] | ret [b]'],
  ])('does not come if %s', (_, body) => {
    expect(warningsOf(body)).toEqual([]);
  });

  it('does not come for any example', () => {
    const names = readdirSync('examples').filter((name) => name.endsWith('.asm'));
    const warnings = names.flatMap(
      (name) => assembleSource(readFileSync(`examples/${name}`)).warnings,
    );
    expect(warnings).toEqual([]);
  });
});
