export const MAX_FILE_BYTES = 256 * 2 ** 20;
export const MAX_GRID_CELLS = 2 ** 26;
export const MAX_PROGRAM_CELLS = 2 ** 24;
export const MAX_VALUE_BITS = 65_536;

export const FILE_TOO_LARGE = 'the input is larger than the limit of 256 MiB';
export const GRID_TOO_LARGE = 'the grid is larger than the limit of 67,108,864 cells (2^26)';
export const PROGRAM_TOO_LARGE = 'the program is longer than the limit of 16,777,216 cells (2^24)';
export const TOO_MANY_INPUTS = 'there are more inputs than the limit of 16,777,216 (2^24)';
export const VALUE_TOO_LARGE = 'a value is larger than the limit of 65,536 bits';
