import { LINEUP_SIZE } from '../games.ts'
import { bestOf, median } from './geometry.ts'
import type { Panel } from './panels.ts'

// Which rows make a card, and what its place is. A list's cards are equally tall and numbered in order, so each
// number that was read vouches for the others.

/** A number to the left of the names. */
export interface PlaceMark {
  value: number
  x: number
  y: number
  sureness: number
}

export interface CardFrame {
  middle: number
  height: number
  rows: number[]
  place: number | null
  isPlaceSure: boolean
  /** Its middle is known from a number, and not only from its rows. */
  isAnchored: boolean
}

type Measures = Pick<Panel, 'rows' | 'rowPitch' | 'lineHeight'> & { columns: { length: number } }

/** A number that is read this surely, and differs from the order, puts its card in doubt. */
const SURE_ENOUGH_TO_OBJECT = 0.95

export const rowsOfFullCard = ({ columns }: Measures) => LINEUP_SIZE.squad / columns.length

/** The most marks that lie in one column, at equal steps for each place. */
function marksInLine(panel: Measures, marks: readonly PlaceMark[]): PlaceMark[] {
  const lines = marks.flatMap((upper) =>
    marks.flatMap((lower) => {
      const step = (lower.y - upper.y) / (lower.value - upper.value)
      if (lower.y <= upper.y || !(step > panel.rowPitch * 0.9 && step < panel.rowPitch * 7.5)) return []
      const inLine = marks.filter(({ value, x, y }) => {
        const expected = upper.y + (value - upper.value) * step
        return Math.abs(y - expected) < step / 6 && Math.abs(x - upper.x) < panel.lineHeight
      })
      return inLine.includes(lower) ? [inLine] : []
    }),
  )
  const weight = (line: PlaceMark[]) => line.reduce((sum, { sureness }) => sum + sureness, 0)
  return bestOf(lines, weight)?.toSorted((a, b) => a.value - b.value) ?? []
}

function framesAlong(panel: Measures, line: readonly PlaceMark[]): CardFrame[] {
  const first = line[0]
  const last = line.at(-1)
  if (!first || !last || first.value === last.value) return []
  const height = (last.y - first.y) / (last.value - first.value)
  const frames = new Map<number, CardFrame>()
  for (const y of panel.rows) {
    // From the nearest mark, since in a photo the steps grow towards the camera.
    const nearest = bestOf(line, (mark) => -Math.abs(mark.y - y)) ?? first
    const cardsAway = Math.round((y - nearest.y) / height)
    const place = nearest.value + cardsAway
    const frame = frames.get(place) ?? {
      middle: nearest.y + cardsAway * height,
      height,
      rows: [],
      place,
      isPlaceSure: true,
      isAnchored: true,
    }
    frame.rows.push(y)
    frames.set(place, frame)
  }
  return [...frames.values()]
}

function isOneCard(panel: Measures, rows: readonly number[]): boolean {
  const steps = rows.map((y) => (y - (rows[0] ?? 0)) / panel.rowPitch)
  return steps.every((step) => Math.abs(step - Math.round(step)) < 0.3 && Math.round(step) < rowsOfFullCard(panel))
}

/** For a panel with fewer than two numbers, such as the one whose first place is a badge. */
function framesByGaps(panel: Measures, marks: readonly PlaceMark[], holdsWinner: boolean): CardFrame[] {
  const groups: number[][] = []
  for (const y of panel.rows) {
    const last = groups.at(-1)
    if (last && isOneCard(panel, [...last, y])) last.push(y)
    else groups.push([y])
  }
  const tops = groups.map((rows) => rows[0] ?? 0)
  const steps = tops.slice(1).map((top, index) => top - (tops[index] ?? 0))
  const height = median(steps) || (rowsOfFullCard(panel) + 1) * panel.rowPitch
  const frames = groups.map((rows) => {
    const middle = ((rows[0] ?? 0) + (rows.at(-1) ?? 0)) / 2
    const near = marks.filter(({ y }) => Math.abs(y - middle) < panel.rowPitch * 1.6)
    const mark = bestOf(near, ({ sureness }) => sureness)
    return { rows, height, mark, middle: mark?.y ?? middle }
  })
  const firstPlaces = frames.flatMap(({ mark }, index) => (mark && mark.value > index ? mark.value - index : []))
  const startsWithWinner = firstPlaces.includes(1)
  const firstPlace = startsWithWinner || holdsWinner ? 1 : firstPlaces[0]
  const isEven = steps.every((step) => Math.abs(step - height) < panel.rowPitch * 1.2)
  const isContested = frames.some(
    ({ mark }, index) => mark && mark.sureness > SURE_ENOUGH_TO_OBJECT && index > 0 && mark.value !== index + 1,
  )
  return frames.map(({ mark, ...frame }, index) => ({
    ...frame,
    place: firstPlace === undefined ? null : firstPlace + index,
    isPlaceSure: startsWithWinner && isEven && !isContested,
    isAnchored: mark !== undefined && index > 0,
  }))
}

/** `holdsWinner` is for the left one of two panels. */
export function findCardFrames(panel: Measures, marks: readonly PlaceMark[], holdsWinner: boolean): CardFrame[] {
  const line = marksInLine(panel, marks)
  const along = framesAlong(panel, line)
  const fits = along.length > 0 && along.every(({ rows, place }) => isOneCard(panel, rows) && Number(place) > 0)
  if (!fits) return framesByGaps(panel, marks, holdsWinner)
  const column = median(line.map(({ x }) => x))
  // Numbers in the same column that follow another order are a second page, joined on to the picture.
  const strays = marks.filter((mark) => !line.includes(mark) && Math.abs(mark.x - column) < panel.lineHeight / 2)
  const hasSecondList = marksInLine(panel, strays).length > 1
  return along.map((frame) => {
    const own = marks.filter(({ x, y }) => Math.hypot(x - column, y - frame.middle) < panel.lineHeight)
    const objects = own.some(({ value, sureness }) => value !== frame.place && sureness > SURE_ENOUGH_TO_OBJECT)
    return { ...frame, isPlaceSure: !objects && !hasSecondList }
  })
}

/** Where the card has room for a row, whether or not one was found there. */
export function rowsWithin({ rowPitch }: Measures, { middle, height, rows }: CardFrame): number[] {
  const first = rows[0] ?? middle
  const steps = [-4, -3, -2, -1, 0, 1, 2, 3, 4]
  return steps.flatMap((step) => {
    const y = first + step * rowPitch
    const found = rows.find((row) => Math.abs(row - y) < rowPitch / 2)
    if (found !== undefined) return found
    return Math.abs(y - middle) < Math.min(height / 2 - rowPitch * 0.2, rowPitch * 2.3) ? y : []
  })
}
