// gifenc ships no types. In Node it has only a default export.
declare module 'gifenc' {
  interface Encoder {
    writeHeader(): void;
    writeFrame(
      indexes: Uint8Array,
      width: number,
      height: number,
      options: { first: boolean; delay: number; palette?: readonly (readonly number[])[] },
    ): void;
    finish(): void;
    bytes(): Uint8Array;
    reset(): void;
  }
  const gifenc: { GIFEncoder(options: { auto: boolean }): Encoder };
  export default gifenc;
}
