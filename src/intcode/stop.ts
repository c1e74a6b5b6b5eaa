/** Why a machine is not running. */
export type Stop =
  | { readonly status: 'halted'; readonly warning?: string }
  | { readonly status: 'waiting' }
  | { readonly status: 'limit'; readonly message: string }
  | { readonly status: 'fault'; readonly address: number; readonly message: string };

/** Abandons an instruction before it has changed anything. It is no `Error`: searches hit many. */
export class Trap {
  constructor(
    readonly status: 'fault' | 'limit',
    readonly message: string,
  ) {}
}

/** A stop in a sentence, for the terminal and the page alike. */
export function describeStop(stop: Stop): string {
  switch (stop.status) {
    case 'halted':
      return stop.warning ?? 'the program halted';
    case 'waiting':
      return 'the program is waiting for input';
    case 'limit':
      return `stopped: ${stop.message}`;
    case 'fault':
      return `fault at address ${stop.address}: ${stop.message}`;
  }
}
