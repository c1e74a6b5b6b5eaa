// Prints a running program's outputs: as numbers, as text, or as the very bytes.
import { printable, shorten } from '../../base/printable.js';
import type { Value } from '../../base/value.js';
import { AsciiWriter } from '../../intcode/machine/ascii.js';
import { EXIT, Failure } from '../exit.js';
import { print, printAll, printLine } from '../terminal/output.js';
import { isTerminal, STDOUT, write } from '../terminal/streams.js';

export interface OutputPrinter {
  print(values: readonly Value[]): void;
  /** Makes room for other text. */
  endLine(): void;
}

const VALUES_IN_WRITE = 4096;

function numberPrinter(): OutputPrinter {
  return {
    print(values) {
      for (let at = 0; at < values.length; at += VALUES_IN_WRITE)
        printLine(values.slice(at, at + VALUES_IN_WRITE).join('\n'));
    },
    endLine: () => undefined,
  };
}

function asciiPrinter(): OutputPrinter {
  const writer = new AsciiWriter();
  return {
    print: (values) => printAll(values.map((value) => writer.write(value))),
    endLine() {
      if (!writer.atLineStart) printLine();
      writer.atLineStart = true;
    },
  };
}

function bytePrinter(): OutputPrinter {
  const decoder = new TextDecoder();
  let atLineStart = true;
  // A terminal would act on control characters, so there they are spelled out.
  const show = (text: string): void => {
    print(text.replace(/[^\n\t]+/g, (stretch) => printable(stretch)));
    if (text !== '') atLineStart = text.endsWith('\n');
  };
  return {
    print(values) {
      const bad = values.findIndex((value) => value < 0 || value > 255);
      const bytes = Uint8Array.from(bad < 0 ? values : values.slice(0, bad), Number);
      if (isTerminal(STDOUT)) show(decoder.decode(bytes, { stream: true }));
      else write(STDOUT, bytes);
      if (bad >= 0)
        throw new Failure(
          `the program output ${shorten(String(values[bad]))}, which is not a byte; --ascii shows such values`,
          EXIT.wrong,
        );
    },
    endLine() {
      show(decoder.decode());
      if (!atLineStart) show('\n');
    },
  };
}

export function outputPrinter({
  ascii,
  bytes,
}: {
  readonly ascii?: boolean;
  readonly bytes?: boolean;
}): OutputPrinter {
  return bytes ? bytePrinter() : ascii ? asciiPrinter() : numberPrinter();
}
