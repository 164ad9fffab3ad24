import { bestOf, middleY, type Rect, rightOf } from './geometry.ts'

const MOST_DEGREES = 15
const STEP = 0.5
const ANGLES = Array.from({ length: (2 * MOST_DEGREES) / STEP + 1 }, (_, index) => index * STEP - MOST_DEGREES)

/** How many pairs of lines would start or end above each other, once turned back by so many degrees. */
function countAligned(lines: readonly Rect[], degrees: number): number {
  const slope = Math.tan((degrees * Math.PI) / 180)
  let aligned = 0
  for (const [index, a] of lines.entries()) {
    for (const b of lines.slice(index + 1)) {
      const shift = (middleY(b) - middleY(a)) * slope
      const apart = Math.min(Math.abs(b.x + shift - a.x), Math.abs(rightOf(b) + shift - rightOf(a)))
      aligned += Math.max(0, 1 - apart / (a.height / 5))
    }
  }
  return aligned
}

/** In degrees, clockwise. Names and counts stand in columns, which tell it better than any one line's slope. */
export function findTilt(lines: readonly Rect[]): number {
  const likeliest = bestOf(ANGLES, (degrees) => countAligned(lines, degrees)) ?? 0
  return countAligned(lines, likeliest) > countAligned(lines, 0) * 1.3 ? likeliest : 0
}
