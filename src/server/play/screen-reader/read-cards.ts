import { LINEUP_SIZE } from '#rules/games.ts'
import { type CardFrame, findCardFrames, rowsWithin } from '#rules/screens/card-frames.ts'
import type { Card } from '#rules/screens/cards.ts'
import { median, rectBetween } from '#rules/screens/geometry.ts'
import { COLUMN_WIDTH, hasTextBeyond, type Panel } from '#rules/screens/panels.ts'
import { cropUrl } from './picture.ts'
import { readPlaces } from './read-places.ts'
import { type Page, readSpots, type Spot } from './read-spots.ts'

/** A count's print, against the others'. One that is less tall is partly hidden, and a taller one is drawn over. */
const WHOLE_PRINT = { least: 0.8, most: 1.3 }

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

/** Whether the cards may have lost half of their players, with one of Free Fire's two columns. */
function mayLackColumn({ panels, picture, text }: Page, panel: Panel): boolean {
  if (panels.some(({ columns }) => columns.length > panel.columns.length)) return true
  const last = panels.at(-1) ?? panel
  const [only, another] = last.columns
  if (!text.countWord.touchesNames || !only || another) return false
  return picture.width - only.right < last.lineHeight * COLUMN_WIDTH || hasTextBeyond(last, text)
}

/** Whether a short card's first row may be missing: it starts lower than the others, or has no number to tell by. */
function mayLackTop(frame: CardFrame, spots: readonly Spot[], cards: readonly Spot[][]): boolean {
  const isShort = cards.some((other) => other.length > spots.length)
  if (!frame.isAnchored) return isShort
  const usualTop = Math.min(...cards.map(([first]) => first?.row ?? 0))
  return isShort && (spots[0]?.row ?? 0) > usualTop + 0.6
}

async function readPanel(page: Page, panel: Panel): Promise<Card[]> {
  const { lineHeight, rowPitch } = panel
  const marks = await readPlaces(page.models, page.picture, page.text, panel)
  const frames = findCardFrames(panel, marks, page.panels.length > 1 && panel === page.panels[0])
  const spotsOfCards: Spot[][] = []
  for (const frame of frames) spotsOfCards.push(await readSpots(page, panel, frame))
  const isHeaded = hasTeamNames(spotsOfCards)
  const lacksColumn = !isHeaded && spotsOfCards.some(({ length }) => length > 1) && mayLackColumn(page, panel)
  const usualPrint = median(spotsOfCards.flat().flatMap(({ printHeight }) => printHeight || []))
  const view = knownView(page, panel, frames)
  const right = (panel.columns.at(-1)?.right ?? 0) + lineHeight / 2
  const left = Math.min(panel.namesLeft - lineHeight * 4, median(marks.map(({ x }) => x - lineHeight)) || Infinity)
  // A crop through the numbers makes 8 of 18.
  const mayLackDigit = marks.some(({ x }) => x < lineHeight)

  /** A row at the list's edge that is partly hidden is as good as out of view. */
  function isHidden({ y, printHeight }: Spot): boolean {
    const isAtEdge = y < view.top + rowPitch || y > view.bottom - rowPitch
    return isAtEdge && printHeight < usualPrint * WHOLE_PRINT.least
  }

  const cards: Card[] = []
  for (const [index, frame] of frames.entries()) {
    const spots = spotsOfCards[index] ?? []
    const heading = isHeaded && spots[0]?.printHeight === 0 ? spots[0] : undefined
    const shown = spots.filter((spot) => spot !== heading && !isHidden(spot))
    const hidden = spots.filter((spot) => spot !== heading && isHidden(spot))
    const outOfView = [
      ...rowsWithin(panel, frame).filter((y) => y < view.top || y > view.bottom),
      ...hidden.map(({ y }) => y),
    ]
    const isFull = shown.length >= LINEUP_SIZE.squad
    const firstShown = shown[0]?.y
    if (firstShown === undefined) continue
    const lacksTop = outOfView.some((y) => y < firstShown) || mayLackTop(frame, spots, spotsOfCards)
    const reach = frame.height / 2 + lineHeight / 5
    cards.push({
      place: frame.place,
      isPlaceSure: frame.isPlaceSure && !mayLackDigit,
      teamName: heading?.name ?? null,
      players: shown.map(({ y, printHeight, ...player }) => ({
        ...player,
        isSure: player.isSure && printHeight < usualPrint * WHOLE_PRINT.most,
      })),
      isCutAbove: lacksColumn || (!isFull && !heading && lacksTop),
      isCutBelow: lacksColumn || (!isFull && outOfView.some((y) => y >= firstShown)),
      crop: await cropUrl(page.picture, rectBetween(left, frame.middle - reach, right, frame.middle + reach)),
    })
  }
  return cards
}

/**
 * None for what only has the look of a result: names such as KILLER, or a points table, whose rows go on after the
 * kills or stand in one plain list.
 */
export async function readCards(page: Page): Promise<Card[]> {
  const lastPanel = page.panels.at(-1)
  if (lastPanel && !page.text.countWord.touchesNames && hasTextBeyond(lastPanel, page.text)) return []
  const cards: Card[] = []
  for (const panel of page.panels) cards.push(...(await readPanel(page, panel)))
  const players = cards.flatMap((card) => card.players)
  const hasCounts = players.filter(({ isSure }) => isSure).length > players.length / 4
  const hasPlaces = cards.some(({ place }) => place !== null) || cards.length > 1
  const isPlainList = page.panels.length === 1 && cards.every((card) => card.players.length === 1)
  return hasCounts && hasPlaces && !isPlainList ? cards : []
}
