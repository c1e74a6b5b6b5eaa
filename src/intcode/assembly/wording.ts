export const FOR_NO_STACK =
  'its calls write over the program, since nothing moves the base; start with "arb stack", and end with "stack:"';
