import picocolors from 'picocolors';
import { isTerminal, STDOUT } from './streams.js';

// picocolors' own test turns colour on in pipes whenever CI is set.
export const hasColour = isTerminal(STDOUT) && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
export const colours = picocolors.createColors(hasColour);
