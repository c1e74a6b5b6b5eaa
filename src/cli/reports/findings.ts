import type { Finding, Part } from '../../diagnose/mistake.js';
import { describeExample, describeSuspect, groupFindings } from '../../diagnose/wording.js';
import { colours } from '../terminal/colours.js';
import { indent } from '../terminal/output.js';

/** The suspects as paragraphs, each with its example. Without `part`, those are for a machine. */
export function formatFindings(findings: readonly Finding[], part?: Part): string {
  let lastInput: string | undefined;
  const paragraphs = groupFindings(findings).map((group) => {
    const lines = group.flatMap(({ explanation, hint }) => [explanation, hint]);
    const { example } = group[0];
    if (example)
      lines.push(
        describeExample(example, part),
        indent(example.input === lastInput ? '(the same as above)' : example.input),
      );
    lastInput = example?.input;
    return `\n${colours.bold(describeSuspect(group))}\n${indent(lines.join('\n'))}\n`;
  });
  return paragraphs.join('');
}
