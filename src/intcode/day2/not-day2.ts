import { InputError } from '../../input/errors.js';

/** A program from a later day has no noun and verb. Each host says what to do with it instead. */
export class NotDay2Error extends InputError {
  constructor() {
    super('this program reads input or writes output, so it is not a day 2 program');
  }
}
