export function checksum(text: string): number {
  let sum = text.length;
  for (let at = 0; at < text.length; at++)
    sum = (Math.imul(sum, 16_777_619) ^ text.charCodeAt(at)) | 0;
  return sum;
}
