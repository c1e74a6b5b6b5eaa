import type { Part } from '../../diagnose/mistake.js';
import { explainAnswer } from '../../diagnose/why.js';
import { describeVerdict } from '../../diagnose/wording.js';
import type { Puzzle } from '../../input/read.js';
import type { Value } from '../../base/value.js';
import { drive } from '../drive.js';
import { EXIT, type Status } from '../exit.js';
import { readInput, withFile } from '../io/files.js';
import { formatFindings } from '../reports/findings.js';
import { printJson } from '../io/json.js';
import { print, printLine } from '../io/output.js';

interface Options {
  readonly part: Part;
  readonly answer: Value;
  readonly puzzle?: Puzzle;
  readonly reveal?: boolean;
  readonly json?: boolean;
}

export function run(named: string | undefined, options: Options): Promise<Status> {
  return withFile(named, options, async (file) => {
    const { part, reveal } = options;
    const answer = BigInt(options.answer);
    const diagnosis = await drive(
      explainAnswer(await readInput(file, options.puzzle), part, answer),
    );
    const { verdict, mistakes, rightAnswer } = diagnosis;
    const correct = verdict === 'correct';
    if (options.json) {
      printJson({ file, correct, verdict, mistakes, ...(reveal && { rightAnswer }) });
    } else {
      printLine(describeVerdict(diagnosis, part, answer));
      print(formatFindings(mistakes, part));
      if (reveal && !correct && rightAnswer !== null)
        printLine(`\nThe right answer is ${rightAnswer}.`);
    }
    return correct ? EXIT.ok : verdict === 'undecided' ? EXIT.undecided : EXIT.wrong;
  });
}
