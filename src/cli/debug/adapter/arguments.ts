// Checks a request's arguments, so that the code that answers it can trust the protocol's types.
import { InputError } from '../../../input/errors.js';

type Kind = 'text' | 'whole number' | 'list';

/** Across the requests that the adapter answers, a field's name settles its kind. */
const KINDS: Readonly<Record<string, Kind>> = {
  breakpoints: 'list',
  filters: 'list',
  condition: 'text',
  dataId: 'text',
  expression: 'text',
  name: 'text',
  value: 'text',
  count: 'whole number',
  frameId: 'whole number',
  levels: 'whole number',
  line: 'whole number',
  start: 'whole number',
  startFrame: 'whole number',
};

const NEEDED: Readonly<Record<string, readonly string[]>> = {
  dataBreakpointInfo: ['name'],
  evaluate: ['expression'],
  setBreakpoints: ['source'],
  setVariable: ['name', 'value'],
};

const NEEDED_IN_BREAKPOINT: Readonly<Record<string, readonly string[]>> = {
  setBreakpoints: ['line'],
  setDataBreakpoints: ['dataId'],
  setFunctionBreakpoints: ['name'],
};

const IS: Readonly<Record<Kind, (value: unknown) => boolean>> = {
  text: (value) => typeof value === 'string',
  'whole number': (value) => Number.isSafeInteger(value) && (value as number) >= 0,
  list: Array.isArray,
};

type Fields = Readonly<Record<string, unknown>>;

/** Some editors send null for a field that they leave out. */
function checked(given: unknown, needed: readonly string[] = []): Fields {
  const entries = Object.entries(given ?? {}).filter(([, value]) => value !== null);
  for (const [field, value] of entries) {
    if (Object.hasOwn(KINDS, field) && !IS[KINDS[field]](value))
      throw new InputError(`"${field}" is a ${KINDS[field]}`);
  }
  const fields = Object.fromEntries(entries);
  const missing = needed.find((field) => !(field in fields));
  if (missing) throw new InputError(`the request lacks "${missing}"`);
  return fields;
}

export function checkedArguments(command: string, given: unknown): Fields {
  const fields = checked(given, NEEDED[command]);
  const breakpoints = (fields.breakpoints as unknown[] | undefined) ?? [];
  return {
    ...fields,
    breakpoints: breakpoints.map((each) => checked(each, NEEDED_IN_BREAKPOINT[command])),
  };
}
