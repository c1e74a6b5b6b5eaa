import { describe, expect, it } from 'vitest';
import { expectCase } from '../support/cases.js';
import { stepscope } from '../support/cli.js';
import { corpus, manifest } from '../support/corpus.js';
import { needs } from '../support/needs.js';

const check = (entry, ...extra) =>
  expectCase(entry, stepscope([...entry.args, ...extra, entry.file, '--json'], { cwd: corpus }));

describe('real inputs', needs('real inputs'), () => {
  it('has a manifest', () => expect(manifest.length).toBeGreaterThan(0));
  it.each(manifest)('$args $file', (entry) => check(entry), 300_000);

  const runs = manifest.filter(({ args }) => args.join(' ').startsWith('intcode run'));
  it.each(runs)('interpreted: $args $file', (entry) => check(entry, '--engine', 'interpreter'));
  const short = runs.filter(({ file }) => !/ackermann|factor|sum-of-primes/.test(file));
  it.each(short)('by reference: $args $file', (entry) => check(entry, '--engine', 'reference'));
});
