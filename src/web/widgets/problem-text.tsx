import type { JSX } from 'preact';
import type { Problem } from '../workspace/reading.js';

/** An input error. The spot is marked in the text itself, since wrapping would move a caret off it. */
export function ProblemText({
  problem: { message, line, column, excerpt },
}: {
  problem: Problem;
}): JSX.Element {
  if (!excerpt) return <p class="problem">{message}</p>;
  const [first = ' ', ...rest] = excerpt.after;
  return (
    <div class="problem">
      <p>
        line {line}, column {column}: {excerpt.cause}
      </p>
      <code>
        {excerpt.before}
        <mark>{first}</mark>
        {rest.join('')}
      </code>
      {excerpt.fix && <p>{excerpt.fix}</p>}
    </div>
  );
}
