import { LINEUP_SIZE } from '#rules/games.ts'
import { type CardFrame, findCardFrames, rowsWithin } from '#rules/screens/card-frames.ts'
import type { Card, CardPlayer } from '#rules/screens/cards.ts'
import { findWord } from '#rules/screens/count-words.ts'
import { median, middleX, middleY, type Rect, rectBetween } from '#rules/screens/geometry.ts'
import type { Column, PageText, Panel } from '#rules/screens/panels.ts'
import { textOf } from '#rules/screens/text-lines.ts'
import { inkOfCount } from './ink.ts'
import { cropUrl, type Picture } from './picture.ts'
import { readCount } from './read-count.ts'
import { readPlaces } from './read-places.ts'
import type { TextModels } from './text-models.ts'

export interface Page {
  models: TextModels
  picture: Picture
  text: PageText
  panels: Panel[]
}

/** A count whose print is less tall than this share of the others' is partly hidden. */
const WHOLE_PRINT = 0.8
const LONGEST_NAME = 40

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

interface Spot extends CardPlayer {
  y: number
  /** Of the count's print. 0 where there is a name alone. */
  printHeight: number
}

async function readSpots(page: Page, panel: Panel, frame: CardFrame): Promise<Spot[]> {
  const spots: Spot[] = []
  for (const y of rowsWithin(panel, frame)) {
    for (const [index, column] of panel.columns.entries()) {
      const name = nameAt(page.text, panel, index, y)
      const spot = { name, y, column: index, row: (y - frame.middle) / panel.rowPitch }
      const word = await wordAt(page, panel, column, y)
      if (typeof word === 'object') {
        const ink = inkOfCount(page.picture, word, panel.lineHeight)
        const count = await readCount(page.models, page.picture, page.text, ink)
        spots.push({ ...spot, ...count, printHeight: ink.box.height })
      } else if (name.length > 1 || word === 'illegible') {
        spots.push({ ...spot, kills: 0, isSure: false, printHeight: 0 })
      }
    }
  }
  return spots
}

/** A line without a count that heads most cards is the team's name. */
function hasTeamNames(cards: readonly Spot[][]): boolean {
  const headed = cards.filter(([first, second]) => first?.printHeight === 0 && second && second.y > first.y)
  return headed.length * 2 >= cards.length
}

/** The heights between which an empty row is known to be in view. A list shows at least as much as the panel beside it. */
function knownView({ picture, panels }: Page, { rowPitch }: Panel, frames: readonly CardFrame[]) {
  if (frames[0]?.place === 1 && panels.length > 1) return { top: rowPitch / 2, bottom: picture.height - rowPitch / 2 }
  const rows = panels.flatMap(({ rows }) => rows)
  return { top: Math.min(...rows) - rowPitch * 0.3, bottom: Math.max(...rows) + rowPitch * 0.3 }
}

async function readPanel(page: Page, panel: Panel): Promise<Card[]> {
  const { lineHeight, rowPitch } = panel
  const marks = await readPlaces(page.models, page.picture, page.text, panel)
  const frames = findCardFrames(panel, marks, page.panels.length > 1 && panel === page.panels[0])
  const spotsOfCards: Spot[][] = []
  for (const frame of frames) spotsOfCards.push(await readSpots(page, panel, frame))
  const isHeaded = hasTeamNames(spotsOfCards)
  const usualPrint = median(spotsOfCards.flat().flatMap(({ printHeight }) => printHeight || []))
  const view = knownView(page, panel, frames)
  const right = (panel.columns.at(-1)?.right ?? 0) + lineHeight / 2
  const left = Math.min(panel.namesLeft - lineHeight * 4, median(marks.map(({ x }) => x - lineHeight)) || Infinity)

  // Both panels have as many columns, so one that has fewer has lost half of its players.
  const lacksColumn = page.panels.some(({ columns }) => columns.length > panel.columns.length)

  const cards: Card[] = []
  for (const [index, frame] of frames.entries()) {
    const spots = spotsOfCards[index] ?? []
    const heading = isHeaded && spots[0]?.printHeight === 0 ? spots[0] : undefined
    // A row at the list's edge that is partly hidden is as good as out of view.
    const isHidden = ({ y, printHeight }: Spot) =>
      (y < view.top + rowPitch || y > view.bottom - rowPitch) && printHeight < usualPrint * WHOLE_PRINT
    const shown = spots.filter((spot) => spot !== heading && !isHidden(spot))
    const hidden = spots.filter((spot) => spot !== heading && isHidden(spot))
    const outOfView = [
      ...rowsWithin(panel, frame).filter((y) => y < view.top || y > view.bottom),
      ...hidden.map(({ y }) => y),
    ]
    const isFull = shown.length >= LINEUP_SIZE.squad
    const firstShown = shown[0]?.y
    if (firstShown === undefined) continue
    const reach = frame.height / 2 + lineHeight / 5
    cards.push({
      place: frame.place,
      isPlaceSure: frame.isPlaceSure,
      teamName: heading?.name ?? null,
      players: shown.map(({ y, printHeight, ...player }) => ({ ...player, isSure: player.isSure && !lacksColumn })),
      isCutAbove: !isFull && !heading && outOfView.some((y) => y < firstShown),
      isCutBelow: !isFull && outOfView.some((y) => y >= firstShown),
      crop: await cropUrl(page.picture, rectBetween(left, frame.middle - reach, right, frame.middle + reach)),
    })
  }
  return cards
}

export async function readCards(page: Page): Promise<Card[]> {
  const cards: Card[] = []
  for (const panel of page.panels) cards.push(...(await readPanel(page, panel)))
  return cards
}
