// The build sets these, so a kernel holds only the code for its own rules.
declare const WRAP: bool;
declare const DIAGONALS: bool;
