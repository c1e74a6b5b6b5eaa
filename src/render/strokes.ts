// Digits as strokes of a pen, so that they stay smooth at any size. A digit is about 1 wide and 2 tall,
// around 0, 0, and y grows downwards.

type Point = readonly [x: number, y: number];

const ARC_POINTS = 20;

/** Part of an ellipse. Angles are in turns, clockwise from the right. */
const arc = (x: number, y: number, across: number, down: number, from = 0, to = 1): Point[] =>
  Array.from({ length: ARC_POINTS + 1 }, (_, at) => {
    const angle = 2 * Math.PI * (from + ((to - from) * at) / ARC_POINTS);
    return [x + across * Math.cos(angle), y + down * Math.sin(angle)];
  });

const SIX = [arc(0, 0.4, 0.58, 0.6), arc(0.22, 0.2, 0.81, 1.2, 0.48, 0.79)];

// prettier-ignore
const DIGITS: readonly (readonly (readonly Point[])[])[] = [
  [arc(0, 0, 0.6, 1)],
  [[[-0.4, -0.7], [0.1, -1], [0.1, 1]]],
  [[...arc(0, -0.48, 0.55, 0.52, 0.55, 1.1), [-0.55, 1], [0.6, 1]]],
  [arc(-0.02, -0.53, 0.52, 0.47, 0.57, 1.27), arc(-0.02, 0.47, 0.58, 0.53, 0.73, 1.43)],
  [[[0.3, 1], [0.3, -1], [-0.65, 0.48], [0.65, 0.48]]],
  [[[0.5, -1], [-0.42, -1], ...arc(-0.02, 0.38, 0.6, 0.62, 0.61, 1.41)]],
  SIX,
  [[[-0.55, -1], [0.58, -1], [-0.2, 1]]],
  [arc(0, -0.54, 0.5, 0.46), arc(0, 0.46, 0.58, 0.54)],
  SIX.map((stroke) => stroke.map(([x, y]): Point => [-x, -y])),
];

export function distanceToDigit(digit: number, x: number, y: number): number {
  let nearest = Infinity;
  for (const stroke of DIGITS[digit]) {
    for (let at = 1; at < stroke.length; at++) {
      const [x1, y1] = stroke[at - 1];
      const [x2, y2] = stroke[at];
      const along =
        ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / ((x2 - x1) ** 2 + (y2 - y1) ** 2);
      const share = Math.max(0, Math.min(1, along));
      nearest = Math.min(
        nearest,
        Math.hypot(x - x1 - share * (x2 - x1), y - y1 - share * (y2 - y1)),
      );
    }
  }
  return nearest;
}
