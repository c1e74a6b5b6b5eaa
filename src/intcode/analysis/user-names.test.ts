import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { formatNames, parseNames } from './user-names.js';

describe('a file of names', () => {
  it('opens in version 1, and is written so that it opens again', () => {
    const names = parseNames(readFileSync('test/fixtures/names-v1.txt', 'utf8'));
    expect(names).toEqual({
      labels: { 0: 'größe', 14: 'fibonacci' },
      variables: { 14.1: 'n', 14.2: 'earlier' },
      comments: { 21: 'one less; "quoted", <b>and</b> # kept' },
    });
    expect(parseNames(formatNames(names))).toEqual(names);
  });

  it.each([
    ['cell 1 x', 'starts with the line "stepscope names 1"'],
    ['stepscope names 2', 'need a newer stepscope'],
    ['stepscope names 1\nlabel 1 x', 'expected function ADDRESS NAME'],
    ['stepscope names 1\ncell one x', 'expected an address'],
    ['stepscope names 1\ncell 1 two words', 'is no name'],
    ['stepscope names 1\ncell 1 x\ncell 2 x', 'is already the name of 1'],
    ['stepscope names 1\ncell 1 x\ncell 1 y', 'already has a name for 1'],
    ['stepscope names 1\ncell 1 fn40', 'keeps for itself'],
  ])('refuses %j', (text, message) => {
    expect(() => parseNames(text)).toThrow(message);
  });
});
