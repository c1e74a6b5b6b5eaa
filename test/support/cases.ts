import { expect } from 'vitest';

/** Holds one run of `stepscope ARGS FILE --json` to its entry in a table of cases. */
export function expectCase(entry, { status, stdout, stderr }) {
  const json = JSON.parse(stdout || '{}');
  const outputs = json.outputs ?? [];
  expect({ ...json, lastOutput: outputs.at(-1), outputCount: outputs.length }).toMatchObject(
    entry.expect ?? {},
  );
  expect(status).toBe(entry.exit ?? (entry.expect?.status === 'waiting' ? 3 : 0));
  if (entry.mistake) expect(json.mistakes.map(({ id }) => id)).toContain(entry.mistake);
  if (entry.says) expect(stderr).toMatch(new RegExp(entry.says, 'i'));
  expect(stderr).not.toMatch(/^\s+at .*:\d+/m);
}
