// What the command line suggests, for the typed reasons that the engines give.
export const RAISE_THE_LIMIT = 'stopped at the step limit; raise it with --max-steps';
export const FOR_LATER_DAYS = 'use `stepscope intcode run`';
export const FOR_WAITING = 'give it more with --input';
export const TEST_THE_MACHINE =
  "To test each of your machine's features on its own: stepscope check machine -- YOUR-COMMAND '{}'";
export const CHOOSE_BY_LINE = 'Or choose one with --line N.';
export const READ_AS_PROGRAM = 'or pass --puzzle intcode';
