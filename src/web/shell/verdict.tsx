import type { JSX } from 'preact';
import type { Part } from '../../diagnose/mistake.js';
import type { Diagnosis } from '../../diagnose/why.js';
import { describeExample, describeSuspect, groupFindings } from '../../diagnose/wording.js';

const breakableAtCommas = (text: string): (string | JSX.Element)[] =>
  text.split(/(?<=,)/).flatMap((piece) => [piece, <wbr />]);

/** A verdict and its suspects. Without `part`, they are for a machine. */
export function Verdict({
  text,
  diagnosis,
  part,
}: {
  text: string;
  diagnosis: Diagnosis;
  part?: Part;
}): JSX.Element {
  return (
    <>
      <p class={diagnosis.verdict === 'correct' ? 'verdict right' : 'verdict'}>{text}</p>
      {groupFindings(diagnosis.mistakes).map((group, index) => (
        <details key={describeSuspect(group)} open={index === 0}>
          <summary>{describeSuspect(group)}</summary>
          {group.map(({ id, explanation, hint }) => (
            <p key={id}>
              {explanation} {hint}
            </p>
          ))}
          {group[0].example && <p class="quiet">{describeExample(group[0].example, part)}</p>}
          {group[0].example && (
            <pre class="sample">{breakableAtCommas(group[0].example.input)}</pre>
          )}
        </details>
      ))}
    </>
  );
}
