// An ESLint rule that keeps imports pointing one way. docs/architecture.md draws the same table.
import { isBuiltin } from 'node:module';
import { dirname, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const SOURCE = fileURLToPath(new URL('../src', import.meta.url));

const READING = ['base', 'input'];
const ENGINES = [...READING, 'octopus', 'intcode'];
const SERVICES = [...ENGINES, 'solve', 'diagnose', 'render'];
const MACHINE = [...READING, 'intcode/machine'];
const ANY_ENGINE = [...MACHINE, 'intcode/choose-engine'];
const ANALYSIS = [...MACHINE, 'intcode/assembly', 'intcode/analysis'];

/** What each part of src/ may import besides itself. A file goes by the longest entry that fits. */
const MAY_IMPORT = {
  base: [],
  input: ['base'],
  octopus: READING,
  intcode: READING,
  'intcode/machine': ['base'],
  'intcode/kernel': MACHINE,
  'intcode/jit': [...MACHINE, 'intcode/kernel'],
  'intcode/assembly': MACHINE,
  'intcode/analysis': [...MACHINE, 'intcode/assembly'],
  'intcode/listing': ANALYSIS,
  'intcode/decompiler': ANALYSIS,
  'intcode/explainer': [...MACHINE, 'intcode/day2'],
  'intcode/day2': ANY_ENGINE,
  'intcode/devices': ANY_ENGINE,
  'intcode/debugger': [...ANY_ENGINE, ...ANALYSIS, 'intcode/devices', 'intcode/explainer'],
  solve: ENGINES,
  diagnose: ENGINES,
  render: ENGINES,
  cli: SERVICES,
  web: [...SERVICES, '../examples'],
  index: [...ENGINES, 'solve', 'diagnose'],
};

const nameOf = (path) =>
  relative(SOURCE, path)
    .replaceAll(sep, '/')
    .replace(/\.[jt]sx?$/, '');
const isIn = (name, part) => name === part || name.startsWith(`${part}/`);

function complaintAbout(file, specifier) {
  const name = nameOf(file);
  const isTest = name.endsWith('.test');
  const part = Object.keys(MAY_IMPORT).findLast((candidate) => isIn(name, candidate));
  if (!part) return 'This file is in no known part of src/. See docs/architecture.md.';
  if (isBuiltin(specifier)) return part === 'cli' || isTest ? undefined : 'Only cli/ may use Node.';
  if (!specifier.startsWith('.')) return undefined;

  // A test may also drive its subject through the rest of its top folder.
  const allowed = [part, ...MAY_IMPORT[part], ...(isTest ? [part.split('/')[0], '../test'] : [])];
  const target = nameOf(resolve(dirname(file), specifier));
  return allowed.some((other) => isIn(target, other))
    ? undefined
    : `${part} may not import ${target}.`;
}

export const importDirection = {
  create(context) {
    const check = ({ source }) => {
      const message = source?.value && complaintAbout(context.filename, source.value);
      if (message) context.report({ node: source, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
      TSImportType: check,
    };
  },
};
