import { type Band, heightOfBand, type PosterSide } from '#rules/bracket-posters.ts'
import type { Both } from '#rules/duels/duel.ts'
import {
  type Area,
  box,
  caption,
  fontSizeToFit,
  legible,
  type Node,
  type Setting,
  stack,
  text,
} from './layout-parts.ts'

const LABEL = 38
const BETWEEN_COLUMNS = 24
const BETWEEN_BANDS = 16
const LINE = 2
const WIDEST_CARD = 620
const TALLEST_PITCH = 190
const TALLEST_CARD = 124
/** In pixels. A name that does not fit at this size takes a second line, where its row has room. */
const SMALLEST_NAME = 22

interface Grid {
  /** Of a card. */
  width: number
  height: number
  /** The room that a duel of a band's first column has. */
  pitch: number
  seedDigits: number
}

const at = (left: number, top: number) => ({ position: 'absolute', left, top })

export function bracket(bands: Band[], setting: Setting, area: Area): Node {
  const across = Math.max(1, ...bands.map(({ columns }) => columns.length))
  const down = bands.reduce((sum, band) => sum + heightOfBand(band), 0)
  const forDuels = area.height - bands.length * (LABEL + BETWEEN_BANDS) + BETWEEN_BANDS
  const pitch = Math.min(TALLEST_PITCH, Math.floor(forDuels / down))
  const sides = bands.flatMap(({ columns }) => columns.flatMap(({ pairs }) => pairs.flat()))
  const grid = {
    pitch,
    width: Math.min(WIDEST_CARD, Math.floor((area.width - (across - 1) * BETWEEN_COLUMNS) / across)),
    height: 2 * Math.floor(Math.min(TALLEST_CARD, pitch * 0.85) / 2),
    seedDigits: String(Math.max(1, ...sides.map(({ seed }) => seed ?? 1))).length,
  }
  return stack(
    { height: area.height, justifyContent: 'center', gap: BETWEEN_BANDS },
    ...bands.map((band) => strip(band, setting, grid)),
  )
}

function strip(band: Band, setting: Setting, grid: Grid): Node {
  const { columns, below, isList } = band
  const { palette } = setting
  const height = heightOfBand(band) * grid.pitch
  const leftOf = (column: number) => column * (grid.width + BETWEEN_COLUMNS)
  const middleOf = (index: number, count: number) =>
    Math.round(LABEL + (index + 0.5) * (isList ? grid.pitch : height / count))
  const label = (name: string, left: number, top: number) =>
    box(
      { ...at(left, top), width: grid.width, height: LABEL, alignItems: 'center' },
      text(caption(grid.width > 260 ? 25 : 21, palette.heading), name.toUpperCase()),
    )
  const line = (left: number, top: number, width: number, length: number) =>
    box({ ...at(left, top - LINE / 2), width, height: length, backgroundColor: palette.quiet })

  /** From the right edge of a card to the left edge of the one that its winner goes to. */
  function joint(left: number, from: number, to: number): Node[] {
    const half = BETWEEN_COLUMNS / 2
    return [
      line(left, from, half, LINE),
      line(left + half - LINE / 2, Math.min(from, to), LINE, Math.abs(to - from) + LINE),
      line(left + half, to, half, LINE),
    ]
  }

  const parts: Node[] = []
  for (const [column, { name, pairs }] of columns.entries()) {
    const left = leftOf(column)
    const onward = isList ? undefined : columns[column + 1]?.pairs.length
    if (!isList || column === 0) parts.push(label(name, left, 0))
    for (const [index, pair] of pairs.entries()) {
      const middle = middleOf(index, pairs.length)
      parts.push(card(pair, at(left, middle - grid.height / 2), setting, grid))
      if (!onward) continue
      const target = Math.floor((index * onward) / pairs.length)
      parts.push(...joint(left + grid.width, middle, middleOf(target, onward)))
    }
  }
  const lastLeft = leftOf(columns.length - 1)
  const underFinal = middleOf(0, 1) + grid.height / 2 + 12
  for (const { name, pairs } of below) {
    parts.push(label(name, lastLeft, underFinal))
    parts.push(...pairs.map((pair) => card(pair, at(lastLeft, underFinal + LABEL), setting, grid)))
  }
  return box({ position: 'relative', width: lastLeft + grid.width, height: LABEL + height }, ...parts)
}

function card(pair: Both<PosterSide>, place: object, setting: Setting, grid: Grid): Node {
  const { width, height } = grid
  return stack({ ...place, width, height, gap: LINE }, ...pair.map((side) => sideRow(side, setting, grid)))
}

function sideRow({ seed, name, score, outcome }: PosterSide, { palette, design }: Setting, grid: Grid): Node {
  const height = (grid.height - LINE) / 2
  const fontSize = Math.min(height * 0.72, grid.width / 7.5)
  const on = (colour: string) => (outcome === 'won' ? palette.onLead : colour)
  const seedWidth = (grid.seedDigits * 0.34 + 0.5) * fontSize
  const forName = grid.width - seedWidth - score.length * 0.55 * fontSize - 16
  const shown = seed === null ? name : legible(name)
  const nameSize = fontSizeToFit(shown, forName * 1.1, Math.min(fontSize, SMALLEST_NAME), fontSize)
  const lines = nameSize === SMALLEST_NAME && height > 2 * SMALLEST_NAME ? 2 : 1
  return box(
    {
      height,
      paddingRight: 8,
      alignItems: 'center',
      backgroundColor: outcome === 'won' ? palette.lead : palette.row,
      borderRadius: { arena: 4, paper: 0, blaze: height / 5 }[design],
    },
    box(
      { width: seedWidth, flexShrink: 0, justifyContent: 'center' },
      seed !== null && text({ fontSize: fontSize * 0.66, color: on(palette.figure) }, String(seed)),
    ),
    shown &&
      text(
        {
          flex: 1,
          fontSize: nameSize,
          lineHeight: lines > 1 ? 1 : 1.1,
          color: on(outcome === 'lost' || seed === null ? palette.figure : palette.text),
        },
        shown,
        lines,
      ),
    score && text({ fontSize, marginLeft: 6, flexShrink: 0, color: on(palette.figure) }, score),
  )
}
