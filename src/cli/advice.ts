export const RAISE_THE_LIMIT = 'stopped at the step limit; raise it with --max-steps';
