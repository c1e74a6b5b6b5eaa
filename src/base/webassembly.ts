// What this platform gives us of WebAssembly. Each refusal is found out once and remembered, and the
// caller takes its next best path. Any other exception, such as invalid code of ours, is a bug.

export const PAGE_BYTES = 65_536;

const HEADER = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
/** The smallest module that needs each feature. */
// prettier-ignore
const PROBES = {
  core: HEADER,
  // One function: `i32.const 0; i32.atomic.load; i8x16.splat; drop`.
  'simd and atomics': [
    ...HEADER, 1, 4, 1, 0x60, 0, 0, 3, 2, 1, 0, 5, 3, 1, 0, 0,
    10, 13, 1, 11, 0, 0x41, 0, 0xfe, 0x10, 2, 0, 0xfd, 0x0f, 0x1a, 0x0b,
  ],
};
type Feature = keyof typeof PROBES;

const supported: Partial<Record<Feature, boolean>> = {};

function probe(feature: Feature): boolean {
  try {
    return Boolean(new WebAssembly.Module(Uint8Array.from(PROBES[feature])));
  } catch {
    // The probe is valid, so whatever is thrown means missing, too old or forbidden by a policy.
    return false;
  }
}

export function supports(feature: Feature): boolean {
  supported[feature] ??= probe(feature);
  return supported[feature];
}

/** Runs something that asks the system for room. A refusal is a `RangeError`, or in Firefox a string. */
export function unlessRefused<Granted>(ask: () => Granted): Granted | undefined {
  try {
    return ask();
  } catch (error) {
    if (error instanceof RangeError || error === 'out of memory') return undefined;
    throw error;
  }
}

/** The fewest pages that have been refused. A refusal costs several full garbage collections. */
const refused = { own: Infinity, shared: Infinity };
/** Where memory has been granted before, a refusal may end when that is freed, so it expires. */
const RETRY_MS = 5000;
let wasGranted = false;
let refusedUntil = Infinity;

type MemoryKind = keyof typeof refused;

function askFor(pages: number, kind: MemoryKind): WebAssembly.Memory | undefined {
  if (pages >= refused[kind]) return undefined;
  const sharing = kind === 'shared' && { shared: true, maximum: pages };
  const memory = unlessRefused(() => new WebAssembly.Memory({ initial: pages, ...sharing }));
  if (memory) {
    wasGranted = true;
  } else {
    refused[kind] = pages;
    refusedUntil = wasGranted ? Date.now() + RETRY_MS : Infinity;
  }
  return memory;
}

/** Memory of at least `bytes` bytes, or undefined if the system will not give it. */
export function allocateMemory(
  bytes: number,
  kind: MemoryKind = 'own',
): WebAssembly.Memory | undefined {
  if (refusedUntil < Infinity && Date.now() > refusedUntil) {
    refused.own = Infinity;
    refused.shared = Infinity;
    refusedUntil = Infinity;
  }
  const pages = Math.ceil(bytes / PAGE_BYTES);
  if (!supports('core') || pages >= refused[kind]) return undefined;
  const memory = askFor(pages, kind);
  // A limit on address space refuses every size, and asking for one page shows whether it is that.
  if (!memory) askFor(1, kind);
  return memory;
}

const modules = new Map<string, WebAssembly.Module>();

function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** A module that the build embedded, compiled on first use. */
export function embeddedModule(base64: string): WebAssembly.Module {
  let module = modules.get(base64);
  if (!module) {
    module = new WebAssembly.Module(fromBase64(base64));
    modules.set(base64, module);
  }
  return module;
}

/** Every module of ours imports its memory, so that `allocateMemory` sees each refusal. */
export function instantiate<Exports>(
  module: WebAssembly.Module,
  memory: WebAssembly.Memory,
): Exports {
  return new WebAssembly.Instance(module, { env: { memory } }).exports as Exports;
}
