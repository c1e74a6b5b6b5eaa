// The Intcode work of the whole 2019 season, as scripts that any machine can replay: the same calls in
// the same order, with the puzzles' own logic already done. A script is a flat list of (call, machine, a, b).
import { EverydayMachine } from './everyday-machine.js';

const NEW = 0;
const WRITE = 1;
const INPUT = 2;
const RUN = 3;
const orders = (items) =>
  items.length
    ? items.flatMap((x) => orders(items.filter((y) => y !== x)).map((rest) => [x, ...rest]))
    : [[]];
const codes = (lines) => [...lines.map((line) => `${line}\n`).join('')].map((c) => c.charCodeAt(0));
const JUMP = ['NOT A J', 'NOT B T', 'OR T J', 'NOT C T', 'OR T J', 'AND D J'];

// Each driver gets `start(slot)`, which makes a machine; `send(...inputs)` runs it and gives its outputs.
const DRIVERS = {
  2(start) {
    for (let pair = 0; pair < 10_000; pair++) {
      const machine = start()
        .write(1, Math.floor(pair / 100))
        .write(2, pair % 100);
      machine.send();
      if (machine.cells[0] === 19690720) return pair;
    }
  },
  5: (start) => [1, 5].map((id) => start().send(id).at(-1)),
  7: (start) =>
    [0, 5].map((low) =>
      Math.max(
        ...orders([0, 1, 2, 3, 4].map((n) => n + low)).map((phases) => {
          const ring = phases.map((phase, slot) => start(slot).queue(phase));
          let signal = 0;
          while (!ring[4].halted) for (const machine of ring) [signal] = machine.send(signal);
          return signal;
        }),
      ),
    ),
  9: (start) => [1, 2].map((id) => start().send(id).at(-1)),
  11: (start) =>
    [0, 1].map((first) => {
      const machine = start(),
        hull = new Map([['0,0', first]]);
      for (let x = 0, y = 0, dx = 0, dy = -1; !machine.halted; x += dx, y += dy) {
        const [colour, turn] = machine.send(hull.get(`${x},${y}`) ?? 0);
        hull.set(`${x},${y}`, colour);
        [dx, dy] = turn ? [-dy, dx] : [dy, -dx];
      }
      return hull.size;
    }),
  13(start) {
    const machine = start().write(0, 2),
      where = {};
    let score;
    for (let tiles = machine.send(); ; tiles = machine.send(Math.sign(where[4] - where[3]))) {
      for (let at = 0; at < tiles.length; at += 3) {
        if (tiles[at] === -1) score = tiles[at + 2];
        else where[tiles[at + 2]] = tiles[at];
      }
      if (machine.halted) return score;
    }
  },
  15(start) {
    const machine = start(),
      seen = new Set(['0,0']);
    let distance;
    (function explore(x, y, depth) {
      for (const [move, back, dx, dy] of [
        [1, 2, 0, -1],
        [2, 1, 0, 1],
        [3, 4, -1, 0],
        [4, 3, 1, 0],
      ]) {
        if (seen.has(`${x + dx},${y + dy}`)) continue;
        seen.add(`${x + dx},${y + dy}`);
        const [found] = machine.send(move);
        if (found === 0) continue;
        if (found === 2) distance = depth + 1;
        explore(x + dx, y + dy, depth + 1);
        machine.send(back);
      }
    })(0, 0, 0);
    return distance;
  },
  17: (start) => start().send().length,
  19(start) {
    let pulled = 0;
    for (let at = 0; at < 2500; at++) pulled += start().send(at % 50, Math.floor(at / 50))[0];
    return pulled;
  },
  21: (start) =>
    [
      [...JUMP, 'WALK'],
      [...JUMP, 'NOT E T', 'NOT T T', 'OR H T', 'AND T J', 'RUN'],
    ].map((lines) =>
      start()
        .send(...codes(lines))
        .at(-1),
    ),
  23(start) {
    const nodes = Array.from({ length: 50 }, (_, address) => start(address).queue(address));
    const mail = nodes.map(() => []);
    for (let held, last, idle = false; ; idle = mail.every((queue) => queue.length === 0)) {
      if (idle && held) {
        if (held[1] === last) return last;
        mail[0].push(...held);
        last = held[1];
      }
      nodes.forEach((node, address) => {
        const packets = node.send(...(mail[address].length ? mail[address].splice(0) : [-1]));
        for (let at = 0; at < packets.length; at += 3) {
          if (packets[at] === 255) held = packets.slice(at + 1, at + 3);
          else mail[packets[at]].push(packets[at + 1], packets[at + 2]);
        }
      });
    }
  },
  25(start) {
    const machine = start();
    let text = machine.send(),
      length = text.length;
    for (let turn = 0; turn < 150; turn++, length += text.length) {
      const doors = String.fromCharCode(...text)
        .split('Doors here lead')
        .at(-1)
        .match(/north|south|east|west/g);
      text = machine.send(...codes([doors[((turn * 7) >> 2) % doors.length]]));
    }
    return length;
  },
};
export const DAYS = Object.keys(DRIVERS).map(Number);
export const readCells = (text) => text.trim().split(',').map(Number);

/** Plays a day, and gives its answer, its script, and how many machines and steps it took. */
export function record(day, cells) {
  const script = [],
    machines = [];
  const start = (slot = 0) => {
    const machine = new EverydayMachine(cells);
    machines.push(machine);
    script.push(NEW, slot, 0, 0);
    return {
      cells: machine.cells,
      write(address, value) {
        script.push(WRITE, slot, address, value);
        machine.write(address, value);
        return this;
      },
      queue(value) {
        script.push(INPUT, slot, value, 0);
        machine.input(value);
        return this;
      },
      send(...values) {
        for (const value of values) this.queue(value);
        script.push(RUN, slot, 0, 0);
        const { status, outputs } = machine.run();
        this.halted = status === 'halted';
        return outputs;
      },
    };
  };
  const answer = DRIVERS[day](start);
  return {
    answer,
    script,
    machines: machines.length,
    steps: machines.reduce((sum, { steps }) => sum + steps, 0),
  };
}

/** Replays a script through `new Machine(cells)`, `write`, `input` and `run`. Gives the count and the last of the outputs. */
export function replay(Machine, cells, script) {
  const machines = [];
  let count = 0,
    last = 0;
  for (let at = 0; at < script.length; at += 4) {
    const call = script[at],
      slot = script[at + 1];
    if (call === NEW) machines[slot] = new Machine(cells);
    else if (call === WRITE) machines[slot].write(script[at + 2], script[at + 3]);
    else if (call === INPUT) machines[slot].input(script[at + 2]);
    else {
      const { outputs } = machines[slot].run();
      count += outputs.length;
      if (outputs.length > 0) last = outputs[outputs.length - 1];
    }
  }
  return `${count} ${last}`;
}
