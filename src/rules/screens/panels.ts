import type { CountWord, Text } from './count-words.ts'
import { bottomOf, median, middleX, middleY, quantile, type Rect, rectBetween, rightOf, runsOf } from './geometry.ts'
import type { TextLine } from './text-lines.ts'

// A page has one or two panels of cards: the top places, and a list that scrolls. A card has one or two columns.

export interface Column {
  words: Rect[]
  /** Where its words usually start and end. */
  left: number
  right: number
}

export interface Panel {
  columns: Column[]
  /** The middle of each row of players, from the top. */
  rows: number[]
  /** From one row of a card to the next. */
  rowPitch: number
  /** The height of a line of text. All other sizes are reckoned in it. */
  lineHeight: number
  /** Where the panel before it ends. */
  left: number
  /** Where the names start. The places are to the left of that. */
  namesLeft: number
}

export interface PageText {
  countWord: CountWord
  words: Rect[]
  texts: Text[]
  lines: TextLine[]
  /** Of every line that was found, legible or not. */
  boxes: Rect[]
}

/** From one of Free Fire's columns to the next, in heights of a line. */
export const COLUMN_WIDTH = 11

const heightOf = (words: readonly Rect[]) => median(words.map(({ height }) => height))

/** Adds the lines of the column that were too blurred to read, but have the shape of its counts. */
function completeColumn(words: Rect[], boxes: readonly Rect[]): Column {
  const height = heightOf(words)
  const left = median(words.map(({ x }) => x))
  const right = median(words.map(rightOf))
  const top = Math.min(...words.map(({ y }) => y)) - height * 6
  const bottom = Math.max(...words.map(({ y }) => y)) + height * 6
  const blurred = boxes.filter((box) => {
    const isInLine = Math.abs(rightOf(box) - right) < height * 0.6 && Math.abs(box.x - left) < height * 1.1
    const isNew = words.every((word) => Math.abs(middleY(word) - middleY(box)) > height * 0.7)
    const isAsTall = Math.abs(box.height - height) < height * 0.35
    // Unlike a button under the list.
    const followsName = boxes.some(
      (name) => rightOf(name) < box.x && Math.abs(middleY(name) - middleY(box)) < height / 2,
    )
    return isInLine && isNew && isAsTall && followsName && box.y > top && box.y < bottom
  })
  const added = blurred.map((box) => rectBetween(Math.max(left, box.x + height / 2), box.y, right, box.y + box.height))
  return { words: [...words, ...added], left, right }
}

function findColumns({ words, boxes }: PageText): Column[] {
  const runs = runsOf(words, ({ x }) => x, heightOf(words) * 1.2)
  const longest = Math.max(...runs.map((run) => run.length))
  const likely = runs.filter((run) => run.length >= Math.max(2, longest / 5))
  // A count stands apart from a name, so two columns are never close. The lesser one is names such as KILL.
  const isOutdone = (run: Rect[]) =>
    likely.some((other) => {
      const apart = Math.abs(median(other.map(({ x }) => x)) - median(run.map(({ x }) => x)))
      return other.length > run.length && apart < heightOf(other) * 5
    })
  const columns = likely.filter((run) => !isOutdone(run)).map((run) => completeColumn(run, boxes))
  const [only, another] = columns
  return only && !another ? [only, ...findBlurredColumn(only, boxes)] : columns
}

/** The list's print is smaller than the top places', so it can be too blurred to read when theirs is not. */
function findBlurredColumn(known: Column, boxes: readonly Rect[]): Column[] {
  const height = heightOf(known.words)
  const beyond = boxes.filter(({ x }) => x > known.right + height * 8)
  const aligned = runsOf(beyond, rightOf, height / 4).findLast((run) => run.length >= 4) ?? []
  const width = median(aligned.map((box) => box.width))
  const alike = aligned.filter((box) => Math.abs(box.width - width) < width / 8)
  if (alike.length < 4) return []
  const words = alike.map((box) => rectBetween(box.x + box.height / 2, box.y, rightOf(box), bottomOf(box)))
  return [completeColumn(words, boxes)]
}

/** Two panels' rows can be level by chance, but then there are places between them. */
function isSameCard(first: Column, second: Column, { countWord, texts }: PageText): boolean {
  const height = heightOf(first.words)
  const isLevel = (box: Rect, { words }: Column) =>
    words.some((word) => Math.abs(middleY(word) - middleY(box)) < height / 3)
  const level = second.words.filter((word) => isLevel(word, first))
  const isBetween = (box: Rect) => middleX(box) > first.right && middleX(box) < second.left
  const places = texts.filter(({ box, text }) => /^\d+$/.test(text) && isBetween(box) && !isLevel(box, second))
  const isClose = second.left - first.right < height * COLUMN_WIDTH
  const areLevel = level.length >= Math.min(first.words.length, second.words.length) * 0.7
  return countWord.touchesNames && isClose && places.length === 0 && areLevel
}

function describePanel(columns: Column[], left: number, texts: readonly Text[]): Panel {
  const words = columns.flatMap((column) => column.words)
  const lineHeight = heightOf(words)
  const rows = runsOf(words.map(middleY), (y) => y, lineHeight / 2).map(median)
  const steps = rows.slice(1).map((y, index) => y - (rows[index] ?? 0))
  const shortSteps = steps.filter((step) => step < quantile(steps, 0.2) * 1.2)
  const shortStep = median(shortSteps)
  // Where each card has one row, the steps are those between cards.
  const rowPitch = shortStep > 0 && shortStep < lineHeight * 2.5 ? shortStep : lineHeight * 1.7
  const countsLeft = (columns[0]?.left ?? 0) - lineHeight
  const names = texts.filter(({ box, text }) => {
    const isOnRow = rows.some((y) => Math.abs(y - middleY(box)) < rowPitch / 2)
    return isOnRow && box.x > left && middleX(box) < countsLeft && text.length > 2
  })
  const starts = names.map(({ box }) => box.x)
  return { columns, rows, rowPitch, lineHeight, left, namesLeft: quantile(starts, 0.25) || countsLeft }
}

export function findPanels(page: PageText): Panel[] {
  const grouped: Column[][] = []
  for (const column of findColumns(page)) {
    const last = grouped.at(-1)
    const [only, another] = last ?? []
    if (only && !another && isSameCard(only, column, page)) last?.push(column)
    else grouped.push([column])
  }
  return grouped.map((columns, index) => describePanel(columns, grouped[index - 1]?.at(-1)?.right ?? 0, page.texts))
}

/** Whether most of a panel's rows go on to the right of their last count. */
export function hasTextBeyond({ columns, rows, lineHeight }: Panel, { texts }: PageText): boolean {
  const right = (columns.at(-1)?.right ?? 0) + lineHeight / 2
  const beyond = texts.filter(({ box, text }) => box.x > right && box.x < right + lineHeight * 8 && text.length > 1)
  const goingOn = rows.filter((y) => beyond.some(({ box }) => Math.abs(middleY(box) - y) < lineHeight / 4))
  return goingOn.length > rows.length * 0.7
}
