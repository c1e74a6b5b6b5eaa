// What `ui --export` does to the folder that it names.
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { file, scratch, stepscope } from '../support/cli.js';

const newFolder = () => mkdtempSync(join(scratch, 'site-'));
const exportTo = (folder, text = '55\n') => stepscope(['ui', file(text), '--export', folder]);
const inputsIn = (folder) =>
  readdirSync(join(folder, 'assets'))
    .filter((name) => name.startsWith('input-'))
    .map((name) => readFileSync(join(folder, 'assets', name), 'utf8'));

it('replaces its own earlier files, and leaves those of others', () => {
  const folder = join(newFolder(), 'not', 'there');
  expect(exportTo(folder).status).toBe(0);
  writeFileSync(join(folder, 'notes.txt'), 'mine');
  expect(exportTo(folder, 'out 1 ; mine\nhalt\n').status).toBe(0);
  expect(inputsIn(folder)).toEqual(['out 1 ; mine\nhalt\n']);
  expect(readFileSync(join(folder, 'notes.txt'), 'utf8')).toBe('mine');
});

it('knows the files of an export of version 1', () => {
  const folder = newFolder();
  mkdirSync(join(folder, 'assets'));
  for (const path of ['index.html', 'assets/index-older.js'])
    writeFileSync(join(folder, path), 'older');
  copyFileSync('test/fixtures/export-v1.json', join(folder, '.stepscope-export.json'));
  expect(exportTo(folder).status).toBe(0);
  expect(existsSync(join(folder, 'assets/index-older.js'))).toBe(false);
});

it.each([
  ["someone else's page", (path) => writeFileSync(path, 'mine')],
  ['a link', (path) => symlinkSync(file('mine'), path)],
])('writes nothing where there is %s', (_, make) => {
  const folder = newFolder();
  make(join(folder, 'index.html'));
  const { status, stderr } = exportTo(folder);
  expect(status).toBe(2);
  expect(stderr).toContain('index.html: stepscope did not write this');
  expect(readdirSync(folder)).toEqual(['index.html']);
  expect(readFileSync(join(folder, 'index.html'), 'utf8')).toBe('mine');
});

it('does not replace a page that was edited since', () => {
  const folder = newFolder();
  exportTo(folder);
  writeFileSync(join(folder, 'index.html'), 'edited');
  expect(exportTo(folder, '66\n').status).toBe(2);
  expect(inputsIn(folder)).toEqual(['55\n']);
});

it('exports no input that does not read', () => {
  const folder = newFolder();
  expect(exportTo(folder, '12\n3x\n').status).toBe(2);
  expect(readdirSync(folder)).toEqual([]);
});
