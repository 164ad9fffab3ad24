export interface Rect {
  x: number
  y: number
  width: number
  height: number
}

export const rightOf = ({ x, width }: Rect) => x + width
export const bottomOf = ({ y, height }: Rect) => y + height
export const middleX = ({ x, width }: Rect) => x + width / 2
export const middleY = ({ y, height }: Rect) => y + height / 2

export function rectBetween(left: number, top: number, right: number, bottom: number): Rect {
  return { x: left, y: top, width: right - left, height: bottom - top }
}

export function rectAround(rects: readonly Rect[]): Rect {
  const left = Math.min(...rects.map(({ x }) => x))
  const top = Math.min(...rects.map(({ y }) => y))
  return rectBetween(left, top, Math.max(...rects.map(rightOf)), Math.max(...rects.map(bottomOf)))
}

/** With margins at its sides and at its ends, as shares of its height. */
export function padded(box: Rect, sides: number, ends: number): Rect {
  const across = box.height * sides
  const down = box.height * ends
  return rectBetween(box.x - across, box.y - down, rightOf(box) + across, bottomOf(box) + down)
}

/** The value that this share of the others lies below, or 0 of none. */
export function quantile(values: ArrayLike<number>, share: number): number {
  const sorted = Float64Array.from(values).sort()
  return sorted[Math.floor((sorted.length - 1) * share)] ?? 0
}

export const median = (values: ArrayLike<number>) => quantile(values, 0.5)

/** Sorts the items by a position, and starts a new run wherever the next is further on than `gap`. */
export function runsOf<T>(items: readonly T[], positionOf: (item: T) => number, gap: number): T[][] {
  const runs: T[][] = []
  let last = Number.NEGATIVE_INFINITY
  for (const item of items.toSorted((a, b) => positionOf(a) - positionOf(b))) {
    if (positionOf(item) - last > gap) runs.push([])
    runs.at(-1)?.push(item)
    last = positionOf(item)
  }
  return runs
}

/** The first of those with the highest score. */
export function bestOf<T>(items: readonly T[], scoreOf: (item: T) => number): T | undefined {
  const scores = items.map(scoreOf)
  return items[scores.indexOf(Math.max(...scores))]
}
