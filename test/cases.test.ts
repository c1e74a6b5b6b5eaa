// The shared cases and the corpus: each entry is one run of `stepscope ARGS FILE --json`.
import { describe, expect, it } from 'vitest';
import cases from './fixtures/cases.json';
import { file, stepscopeJson } from './support/cli.js';
import { corpus, manifest } from './support/corpus.js';

function check(entry, path, extra = []) {
  const { status, json, stderr } = stepscopeJson([...entry.args, ...extra, path], { cwd: corpus });
  const outputs = json.outputs ?? [];
  expect({ ...json, lastOutput: outputs.at(-1), outputCount: outputs.length }).toMatchObject(
    entry.expect ?? {},
  );
  expect(status).toBe(entry.exit ?? (entry.expect?.status === 'waiting' ? 3 : 0));
  if (entry.says) expect(stderr).toMatch(new RegExp(entry.says, 'i'));
  expect(stderr).not.toMatch(/^\s+at .*:\d+/m);
}

describe('small cases', () => {
  it.each(cases)('$name', (entry) => check(entry, file(Buffer.from(entry.text, entry.encoding))));
});

describe.skipIf(!corpus)('real inputs (set STEPSCOPE_CORPUS to run)', () => {
  it('has a manifest', () => expect(manifest.length).toBeGreaterThan(0));
  it.each(manifest)('$args $file', (entry) => check(entry, entry.file), 300_000);

  const runs = manifest.filter(({ args }) => args.join(' ').startsWith('intcode run'));
  it.each(runs)('interpreted: $args $file', (entry) =>
    check(entry, entry.file, ['--engine', 'interpreter']),
  );
});
