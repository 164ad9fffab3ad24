import { type CardFrame, rowsOfFullCard, rowsWithin } from '#rules/screens/card-frames.ts'
import type { CardPlayer } from '#rules/screens/cards.ts'
import { findWord } from '#rules/screens/count-words.ts'
import { middleX, middleY, type Rect, rectBetween } from '#rules/screens/geometry.ts'
import type { Column, PageText, Panel } from '#rules/screens/panels.ts'
import { textOf } from '#rules/screens/text-lines.ts'
import { inkOfCount, isBare } from './ink.ts'
import type { Picture } from './picture.ts'
import { readCount } from './read-count.ts'
import type { TextModels } from './text-models.ts'

export interface Page {
  models: TextModels
  picture: Picture
  text: PageText
  panels: Panel[]
}

/** A player's part of a card. */
export interface Spot extends CardPlayer {
  y: number
  /** Of the count's print. 0 where none was found. */
  printHeight: number
}

const LONGEST_NAME = 40
const UNREAD = { kills: 0, isSure: false, printHeight: 0 }

/** The text on a row between the column before and this one's count. */
function nameAt({ texts }: PageText, panel: Panel, columnIndex: number, y: number): string {
  const left = panel.columns[columnIndex - 1]?.right ?? panel.namesLeft - panel.lineHeight / 2
  const right = (panel.columns[columnIndex]?.left ?? 0) - panel.lineHeight
  const pieces = texts.filter(({ box }) => {
    return Math.abs(middleY(box) - y) < panel.rowPitch * 0.45 && middleX(box) > left && middleX(box) < right
  })
  pieces.sort((a, b) => a.box.x - b.box.x)
  return pieces
    .map(({ text }) => text)
    .join(' ')
    .slice(0, LONGEST_NAME)
}

/** The word on a row. Where the finder saw none, the spot is read anyway: it may be faint, or hold other print. */
async function wordAt({ models, picture, text }: Page, { lineHeight }: Panel, column: Column, y: number) {
  const found = column.words.find((word) => Math.abs(middleY(word) - y) < lineHeight / 2)
  if (found) return found
  if (y < 0 || y > picture.height) return 'blank'
  const spot = rectBetween(
    column.left - lineHeight,
    y - lineHeight / 2,
    column.right + lineHeight / 4,
    y + lineHeight / 2,
  )
  const steps = await models.readLine(picture, spot, { stretch: 1.4 })
  const word = findWord(steps, text.countWord)
  if (word) return { ...spot, x: (steps[word.start]?.x ?? column.left) - lineHeight / 8 } satisfies Rect
  return textOf(steps).length > 3 ? 'illegible' : 'blank'
}

/** A spot's name and count. */
function areaOf(panel: Panel, { column, y }: Pick<Spot, 'column' | 'y'>): Rect {
  const { lineHeight, columns } = panel
  // A name can begin under the word of the column before it.
  const left = column > 0 ? (columns[column - 1]?.right ?? 0) + lineHeight * 2 : panel.namesLeft
  const right = (columns[column]?.left ?? 0) + lineHeight
  return rectBetween(left, y - lineHeight * 0.3, right, y + lineHeight * 0.3)
}

/**
 * The empty spots that may yet hold a player, under a notification or a scribble. A team that is short leaves its last
 * spots empty, and the card's own ground shows in them.
 */
function findCovered({ picture }: Page, panel: Panel, found: readonly Spot[], empty: readonly Spot[]): Spot[] {
  const counted = found.filter(({ printHeight }) => printHeight > 0)
  const [first] = counted
  if (!first) return []
  const lastRow = first.row + rowsOfFullCard(panel) - 1
  const ofPlayers = empty.filter(({ row }) => row > first.row - 0.5 && row < lastRow + 0.5)
  return ofPlayers.filter((spot) => {
    const inColumn = counted.filter(({ column }) => column === spot.column)
    if (inColumn.some(({ y }) => y > spot.y)) return true
    return !isBare(picture, areaOf(panel, spot), areaOf(panel, inColumn.at(-1) ?? first))
  })
}

/** From the top, and from the left. */
export async function readSpots(page: Page, panel: Panel, frame: CardFrame): Promise<Spot[]> {
  const found: Spot[] = []
  const empty: Spot[] = []
  for (const y of rowsWithin(panel, frame)) {
    for (const [index, column] of panel.columns.entries()) {
      const name = nameAt(page.text, panel, index, y)
      const spot = { ...UNREAD, name, y, column: index, row: (y - frame.middle) / panel.rowPitch }
      const word = await wordAt(page, panel, column, y)
      if (typeof word === 'object') {
        const ink = inkOfCount(page.picture, word, panel.lineHeight)
        const count = await readCount(page.models, page.picture, page.text, ink)
        found.push({ ...spot, ...count, printHeight: ink.box.height })
      } else if (name.length > 1 || word === 'illegible') {
        found.push(spot)
      } else {
        empty.push(spot)
      }
    }
  }
  const spots = [...found, ...findCovered(page, panel, found, empty)]
  return spots.sort((a, b) => a.y - b.y || a.column - b.column)
}
