// Reads a GIF's blocks, as far as counting and timing its frames needs.
export function framesOfGif(bytes) {
  const tableSize = (flags) => (flags & 0x80 ? 3 << ((flags & 7) + 1) : 0);
  const delays = [];
  let at = 13 + tableSize(bytes[10]);
  while (bytes[at] !== 0x3b) {
    if (bytes[at] === 0x21 && bytes[at + 1] === 0xf9) delays.push(10 * bytes.readUInt16LE(at + 4));
    at += bytes[at] === 0x21 ? 2 : 11 + tableSize(bytes[at + 9]);
    while (bytes[at] > 0) at += bytes[at] + 1;
    if (++at >= bytes.length) throw new Error('the GIF is cut short');
  }
  return { width: bytes.readUInt16LE(6), height: bytes.readUInt16LE(8), delays };
}
