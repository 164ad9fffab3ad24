import type { Box } from 'paddleocr'
import type { Card } from '#rules/screens/cards.ts'
import { splitCountWords } from '#rules/screens/count-words.ts'
import { bestOf, bottomOf, median, middleY, rectAround, rectBetween, rightOf, runsOf } from '#rules/screens/geometry.ts'
import { findPanels } from '#rules/screens/panels.ts'
import type { TextLine } from '#rules/screens/text-lines.ts'
import { findTilt } from '#rules/screens/tilt.ts'
import { clipped, openPicture, type Picture, turned, zoomedTo } from './picture.ts'
import { readCards } from './read-cards.ts'
import type { Page } from './read-spots.ts'
import { loadTextModels, type TextModels } from './text-models.ts'

/** A solo match's page has about a hundred. More is a page of a book, which would take minutes. */
const MOST_LINES = 200
const FEWEST_LINES = 4
/** In degrees. */
const MOST_TILT = 0.7
/** Smaller lines are found more surely after a zoom. */
const LEAST_LINE_HEIGHT = 21

const isWide = ({ width, height }: Box) => width > height * 2
const isTall = ({ width, height }: Box) => height > width * 2

/** Levels a photo of a screen. */
async function findLevelLines(models: TextModels, given: Picture) {
  let picture = given
  let boxes = await models.findLines(picture)
  const tilt = findTilt(boxes.slice(0, MOST_LINES))
  if (Math.abs(tilt) > MOST_TILT) {
    picture = await turned(picture, -tilt)
    boxes = await models.findLines(picture)
  }
  return { picture, boxes }
}

async function readText(models: TextModels, picture: Picture, boxes: Box[]): Promise<Page> {
  const lines: TextLine[] = []
  const isWorthReading = boxes.length >= FEWEST_LINES && boxes.length <= MOST_LINES
  for (const box of isWorthReading ? boxes : []) {
    lines.push({ box, steps: await models.readLine(picture, box) })
  }
  const text = { ...splitCountWords(lines), lines, boxes }
  return { models, picture, text, panels: findPanels(text) }
}

/** The part of a picture that is worth a closer look, if its print is small: a screenshot of a chat, say. */
function findSmallPrint(picture: Picture, boxes: Box[]) {
  // The densest run of lines, since a chat's own messages are larger, and can speak of kills too.
  const lineHeight = median(boxes.map(({ height }) => height))
  const small = boxes.filter(({ height }) => height < lineHeight * 1.4)
  const densest = bestOf(runsOf(small, middleY, lineHeight * 6), (run) => run.length)
  if (!densest || lineHeight >= LEAST_LINE_HEIGHT) return undefined
  const around = rectAround(densest)
  const margin = lineHeight * 10
  const area = clipped(
    picture,
    rectBetween(around.x - margin, around.y - margin, rightOf(around) + margin, bottomOf(around) + margin),
  )
  const isMuchSmaller = Math.max(area.width, area.height) < Math.max(picture.width, picture.height) * 0.8
  return isMuchSmaller ? area : undefined
}

async function readFound(models: TextModels, picture: Picture, boxes: Box[]): Promise<Card[]> {
  const smallPrint = findSmallPrint(picture, boxes)
  if (!smallPrint) return readCards(await readText(models, picture, boxes))
  const zoomed = await zoomedTo(picture, smallPrint)
  const zoomedBoxes = await models.findLines(zoomed)
  return readCards(await readText(models, zoomed, zoomedBoxes))
}

function countClear(cards: readonly Card[]): number {
  return cards.filter(({ isPlaceSure, players }) => isPlaceSure && players.every(({ isSure }) => isSure)).length
}

async function readTurned(models: TextModels, given: Picture, degrees: number): Promise<Card[]> {
  const { picture, boxes } = await findLevelLines(models, await turned(given, degrees))
  return readFound(models, picture, boxes)
}

/** The cards on a picture, or none if it shows no result screen. */
export async function readPageWith(models: TextModels, file: Uint8Array): Promise<Card[]> {
  const given = await openPicture(file)
  const { picture, boxes } = await findLevelLines(models, given)
  const isSideways = boxes.filter(isTall).length > boxes.filter(isWide).length
  const oneWay = isSideways ? await readTurned(models, given, 90) : await readFound(models, picture, boxes)
  // The reader makes out words that are upside down, so finding cards does not show which way is up.
  if (countClear(oneWay) > 0 || boxes.length < FEWEST_LINES) return oneWay
  const otherWay = await readTurned(models, given, isSideways ? 270 : 180)
  return countClear(otherWay) > 0 || oneWay.length === 0 ? otherWay : oneWay
}

export default async function readPage(file: Uint8Array): Promise<Card[]> {
  return readPageWith(await loadTextModels(), file)
}
