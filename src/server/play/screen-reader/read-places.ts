import { LARGEST_LOBBY } from '#rules/results.ts'
import type { PlaceMark } from '#rules/screens/card-frames.ts'
import {
  bestOf,
  bottomOf,
  middleX,
  middleY,
  padded,
  type Rect,
  rectAround,
  rectBetween,
  rightOf,
  runsOf,
} from '#rules/screens/geometry.ts'
import type { PageText, Panel } from '#rules/screens/panels.ts'
import { spell } from '#rules/screens/text-lines.ts'
import { digitShapesIn } from './ink.ts'
import type { Picture } from './picture.ts'
import type { TextModels } from './text-models.ts'

const MOST_CANDIDATES = 40
const PLACES = Array.from({ length: LARGEST_LOBBY }, (_, index) => index + 1)

/** Digits side by side are one number. */
function joinNeighbours(shapes: readonly Rect[], lineHeight: number): Rect[] {
  const levels = runsOf(shapes, middleY, lineHeight / 5)
  return levels.flatMap((level) => runsOf(level, middleX, (level[0]?.height ?? 0) * 0.9).map(rectAround))
}

function findCandidates(picture: Picture, { texts, boxes }: PageText, panel: Panel): Rect[] {
  const { rows, rowPitch, lineHeight, namesLeft } = panel
  const left = Math.max(panel.left, namesLeft - lineHeight * 7)
  const strip = rectBetween(left, (rows[0] ?? 0) - rowPitch * 2, namesLeft, (rows.at(-1) ?? 0) + rowPitch * 2)
  const names = texts.map(({ box }) => box).filter(({ x }) => Math.abs(x - namesLeft) < lineHeight * 2)
  const isInName = (shape: Rect) =>
    names.some(
      (name) =>
        name.width > name.height * 1.6 &&
        middleX(shape) > name.x &&
        Math.abs(middleY(name) - middleY(shape)) < name.height / 2,
    )
  const shapes = digitShapesIn(picture, strip, names, lineHeight).filter((shape) => !isInName(shape))
  const white = joinNeighbours(shapes, lineHeight)
  const coloured = boxes.filter((box) => {
    const isInStrip = box.x > left && rightOf(box) < namesLeft && box.y > strip.y && bottomOf(box) < bottomOf(strip)
    return isInStrip && white.every((shape) => Math.abs(middleY(shape) - middleY(box)) > lineHeight)
  })
  const tightened = coloured.map((box) => ({ ...box, y: box.y + box.height * 0.12, height: box.height * 0.76 }))
  return [...tightened, ...white.toSorted((a, b) => b.x - a.x)].slice(0, MOST_CANDIDATES)
}

/** The numbers to the left of a panel's names. Some are specks of the scenery, which will fit no order. */
export async function readPlaces(models: TextModels, picture: Picture, page: PageText, panel: Panel) {
  const marks: PlaceMark[] = []
  for (const box of findCandidates(picture, page, panel)) {
    // Wide enough to take in a faint digit that was not found as a shape.
    const steps = await models.readLine(picture, padded(box, 0.6, 0.3), { stretch: 1.3 })
    // The full stop stands for the line's end, so that 1 does not fit 18.
    const ended = [...steps, { x: 0, text: '.', odds: { '.': 1 } }]
    const odds = PLACES.map((place) => Math.exp(-spell(ended, `${place}.`, { atStart: true }).cost))
    const value = bestOf(PLACES, (place) => odds[place - 1] ?? 0) ?? 0
    const best = odds[value - 1] ?? 0
    const allOdds = odds.reduce((sum, own) => sum + own, 0)
    const sureness = best / Math.max(1, allOdds)
    if (sureness > 0.3) marks.push({ value, sureness, x: middleX(box), y: middleY(box) })
  }
  return marks
}
