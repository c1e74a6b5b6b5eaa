// gifenc ships no types. Its builds differ in their default export, so this one is named by its path.
declare module 'gifenc/dist/gifenc.js' {
  interface Encoder {
    writeHeader(): void;
    writeFrame(
      indexes: Uint8Array,
      width: number,
      height: number,
      options: {
        first: boolean;
        delay: number;
        palette: readonly (readonly number[])[];
        /** Shade 0 lets the frame before show. */
        transparent: boolean;
        dispose: number;
      },
    ): void;
    finish(): void;
    bytes(): Uint8Array;
    reset(): void;
  }
  const gifenc: { GIFEncoder(options: { auto: boolean }): Encoder };
  export default gifenc;
}
