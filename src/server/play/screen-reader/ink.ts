import { Image } from 'paddleocr'
import { bestOf, median, middleY, quantile, type Rect, rectBetween, runsOf } from '#rules/screens/geometry.ts'
import { brightness, clipped, levelsIn, type Measure, type Picture, whiteness } from './picture.ts'

// The finder's boxes are loose, and it passes over lone digits. These look at the pixels themselves.

/** The share of the print's contrast from which a pixel is part of it. */
const INK = 0.45

const range = (from: number, to: number) => Array.from({ length: to - from }, (_, index) => from + index)

export interface CountInk {
  /** From the count's first digit to some way into its word. */
  box: Rect
  /** The separate shapes in it, from the left. */
  shapes: Rect[]
  /** How much darker than its sides the first shape's middle is, from 0 to 1. Of the digits, only 0 is hollow. */
  hollowness: number
}

/** The print of a count, from the loose box of its word. */
export function inkOfCount(picture: Picture, word: Rect, lineHeight: number): CountInk {
  const reach = { x: word.x - lineHeight * 2, y: middleY(word) - lineHeight * 0.6 }
  const area = clipped(picture, { ...reach, width: lineHeight * 3.5, height: lineHeight * 1.2 })
  const levels = levelsIn(picture, area, brightness)
  const wordStart = Math.max(0, Math.round(word.x - area.x))
  const ofWord = levels.filter((_, index) => index % area.width >= wordStart)
  const paper = quantile(ofWord, 0.3)
  const contrast = Math.max(1, quantile(ofWord, 0.98) - paper)
  const inkAt = (x: number, y: number) => ((levels[y * area.width + x] ?? 0) - paper) / contrast

  /** The rows of print around the middle, going by the columns from `left` on. */
  function bandFrom(left: number): number[] {
    const inked = range(0, area.height).filter((y) => range(left, area.width).some((x) => inkAt(x, y) > INK))
    const bands = runsOf(inked, (y) => y, 2)
    const band = bestOf(bands, (ys) => ys.filter((y) => Math.abs(y - area.height / 2) < lineHeight / 3).length) ?? [0]
    return range(band[0] ?? 0, (band.at(-1) ?? 0) + 1)
  }
  const inkedIn = (band: number[]) => range(0, area.width).filter((x) => band.some((y) => inkAt(x, y) > INK))

  const ofWordAlone = bandFrom(wordStart)
  const widestSpace = Math.max(ofWordAlone.length * 0.95, lineHeight * 0.5)
  const phrases = runsOf(inkedIn(ofWordAlone), (x) => x, widestSpace)
  const countStart = phrases.find((xs) => (xs.at(-1) ?? 0) > wordStart + lineHeight / 4)?.[0] ?? wordStart
  // Free Fire's digits are taller than its word.
  const band = bandFrom(countStart)
  const phrase = inkedIn(band).filter((x) => x >= countStart)
  const top = band[0] ?? 0
  const bottom = top + band.length
  const runs = runsOf(phrase, (x) => x, 1)
  const across = (left = 0, right = 0) => rectBetween(area.x + left, area.y + top, area.x + right + 1, area.y + bottom)
  return {
    box: across(phrase[0], area.width - 1),
    shapes: runs.map((xs) => across(xs[0], xs.at(-1))),
    hollowness: hollownessOf(runs[0] ?? [], band, inkAt),
  }
}

function hollownessOf(xs: number[], ys: number[], inkAt: (x: number, y: number) => number): number {
  const between = (values: number[], from: number, to: number) =>
    values.slice(Math.round(values.length * from), Math.round(values.length * to))
  const dips = between(ys, 0.33, 0.67).map((y) => {
    const across = (from: number, to: number) => between(xs, from, to).map((x) => inkAt(x, y))
    const fainterSide = Math.min(Math.max(...across(0, 0.4)), Math.max(...across(0.6, 1)))
    return fainterSide > INK ? 1 - Math.min(...across(0.3, 0.7)) / fainterSide : 0
  })
  return Math.max(0, Math.min(1, ...dips))
}

/** The white shapes in an area that are as large as a place's digits. `names` show how white the print is. */
export function digitShapesIn(picture: Picture, strip: Rect, names: readonly Rect[], lineHeight: number): Rect[] {
  const area = clipped(picture, strip)
  const whites = names.map((name) => quantile(levelsIn(picture, clipped(picture, name), whiteness), 0.98))
  const levels = new Image(area.width, area.height, 1, levelsIn(picture, area, whiteness))
  return levels
    .threshold({ threshold: median(whites) * 0.7 })
    .contours({ minArea: lineHeight / 2 })
    .filter(({ width, height }) => height > lineHeight * 0.4 && height < lineHeight * 2.5 && width < height * 1.6)
    .map(({ x, y, width, height }) => ({ x: area.x + x, y: area.y + y, width, height }))
}

/** How far a colour may stray on a card's ground, which is shaded and lets the scenery through. Of 255. */
const GROUND_SPREAD = 30
const COLOURS: Measure[] = [(red) => red, (_, green) => green, (_, __, blue) => blue]

/** Whether an area has the same ground as `beside`, which has print on it, and nothing else. */
export function isBare(picture: Picture, area: Rect, beside: Rect): boolean {
  return COLOURS.every((colour) => {
    const own = levelsIn(picture, clipped(picture, area), colour)
    const ground = levelsIn(picture, clipped(picture, beside), colour)
    const paper = quantile(ground, 0.3)
    // Dark colours lie closer together.
    const hasSameGround = Math.abs(quantile(own, 0.3) - paper) < Math.min(GROUND_SPREAD, 6 + paper * 0.4)
    const printFrom = (median(ground) + quantile(ground, 0.99)) / 2
    return hasSameGround && quantile(own, 0.98) < printFrom + GROUND_SPREAD
  })
}
