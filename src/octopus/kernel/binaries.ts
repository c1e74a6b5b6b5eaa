import { embeddedModule, instantiate } from '../../base/webassembly.js';
import type { Rules } from '../rules.js';

/** Each kernel is built once for each set of rules, so that no set pays for another. */
export function kernelFor<Exports>(
  builds: Readonly<Record<string, string>>,
  { wrap, neighbours }: Rules,
  memory: WebAssembly.Memory,
): Exports {
  return instantiate(embeddedModule(builds[`${neighbours}${wrap ? ' wrapped' : ''}`]), memory);
}
