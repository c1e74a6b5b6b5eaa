// An ESLint rule that refuses files that import each other in a circle, even for types alone.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import ts from 'typescript';

/** The relative imports in some code, each with the file that it names. */
function importsIn(file, code) {
  return ts.preProcessFile(code).importedFiles.flatMap(({ fileName, pos }) => {
    if (!fileName.startsWith('.')) return [];
    const stem = resolve(dirname(file), fileName).replace(/\.js$/, '');
    const target = [`${stem}.ts`, `${stem}.tsx`].find((path) => existsSync(path));
    return target ? [{ target, pos }] : [];
  });
}

const known = new Map();

function importsOf(file) {
  const changedAt = statSync(file).mtimeMs;
  if (known.get(file)?.changedAt !== changedAt)
    known.set(file, { changedAt, imports: importsIn(file, readFileSync(file, 'utf8')) });
  return known.get(file).imports;
}

/** A chain of imports that leads from one file to another, if there is one. */
function chainBetween(from, to, seen) {
  if (from === to) return [to];
  if (seen.has(from)) return undefined;
  seen.add(from);
  for (const { target } of importsOf(from)) {
    const rest = chainBetween(target, to, seen);
    if (rest) return [from, ...rest];
  }
  return undefined;
}

export const noCircles = {
  create: (context) => ({
    Program() {
      const { sourceCode } = context;
      const filename = resolve(context.filename);
      const seen = new Set();
      for (const { target, pos } of importsIn(filename, sourceCode.text)) {
        const chain = chainBetween(target, filename, seen);
        if (!chain) continue;
        const names = chain.map((file) => relative(dirname(filename), file)).join(' → ');
        const message = `This import leads round in a circle: ${names}.`;
        context.report({ loc: sourceCode.getLocFromIndex(pos), message });
      }
    },
  }),
};
