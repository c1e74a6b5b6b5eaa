// The machine that a TypeScript user writes for themselves: plain numbers, exact to 53 bits, no limits.
export class EverydayMachine {
  pointer = 0;
  base = 0;
  steps = 0;
  inputs = [];
  constructor(cells) {
    this.cells = cells.slice();
  }
  write(address, value) {
    this.cells[address] = value;
  }
  input(value) {
    this.inputs.push(value);
  }

  address(index, mode) {
    const at = this.pointer + index;
    return mode === 1 ? at : mode === 2 ? this.base + this.cells[at] : this.cells[at];
  }
  store(address, value) {
    while (this.cells.length < address) this.cells.push(0);
    this.cells[address] = value;
  }

  run() {
    const { cells } = this,
      outputs = [];
    for (; ; this.steps++) {
      const word = cells[this.pointer],
        opcode = word % 100;
      if (opcode === 99) return { status: 'halted', outputs };
      const first = this.address(1, ((word / 100) | 0) % 10),
        a = cells[first] ?? 0;
      if (opcode === 3) {
        if (this.inputs.length === 0) return { status: 'waiting', outputs };
        this.store(first, this.inputs.shift());
        this.pointer += 2;
      } else if (opcode === 4 || opcode === 9) {
        if (opcode === 4) outputs.push(a);
        else this.base += a;
        this.pointer += 2;
      } else {
        const b = cells[this.address(2, ((word / 1000) | 0) % 10)] ?? 0;
        if (opcode === 5 || opcode === 6) {
          this.pointer = (a !== 0) === (opcode === 5) ? b : this.pointer + 3;
        } else {
          const result =
            opcode === 1 ? a + b : opcode === 2 ? a * b : opcode === 7 ? +(a < b) : +(a === b);
          this.store(this.address(3, (word / 10000) | 0), result);
          this.pointer += 4;
        }
      }
    }
  }
}
