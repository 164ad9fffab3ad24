import { type Band, bracketPages, type PosterRound } from './bracket-posters.ts'
import type { DuelColumn } from './duels/columns.ts'
import { joined, msg, type Words } from './messages.ts'
import { FIGURES, type Figure } from './sheets/figures.ts'
import { mapLazily, type Sliceable } from './slices.ts'
import type { Sponsor } from './sponsors.ts'
import type { StandingsRow } from './standings.ts'

export const POSTER_SIZES = ['square', 'story', 'wide'] as const
export const POSTER_DESIGNS = ['arena', 'paper', 'blaze'] as const
export type PosterDesign = (typeof POSTER_DESIGNS)[number]
export const USUAL_COLOUR = '#FFC53D'

/** `rows` is the most that stay legible in one of its `columns`. */
export const FRAMES = {
  square: { width: 1080, height: 1080, columns: 1, rows: 18 },
  story: { width: 1080, height: 1920, columns: 1, rows: 25 },
  wide: { width: 1920, height: 1080, columns: 2, rows: 13 },
}
export type PosterSize = keyof typeof FRAMES

/** An upload at `url`, or else the artwork of the name. */
export interface Emblem {
  kind: 'logo' | 'avatar'
  name: string
  url: string | null
}

export interface PosterRow<Text extends Words = string> {
  /** A rank or a slot number. */
  lead: string
  name: Text
  note?: Text
  emblem?: Emblem
  figures: number[]
  /** The first in rank, the last to qualify, or a slot that nobody has. */
  mark?: 'first' | 'cut' | 'vacant'
}

export type PosterSponsor = Pick<Sponsor, 'logoUrl' | 'ground'>

/** All that a share image shows: a list of `rows`, one `hero`, or a bracket. It is read as `Words`, and drawn as text. */
export interface Poster<Text extends Words = string> {
  heading: Text
  title: Text
  subtitle: Text
  host: { name: string; emblem?: Emblem; colour: string }
  footer: Text
  sponsors?: PosterSponsor[]
  sponsorsLabel?: Text
  /** Over the names, and then over each of the figures. */
  labels: Text[]
  /** The index of the figure that the rows are ranked by. By default the last. */
  mainFigure?: number
  rows: PosterRow<Text>[]
  hero?: { name: string; emblem?: Emblem; facts: [label: Text, value: Text][] }
  /** A bracket, before it is cut into pages. */
  rounds?: PosterRound<Text>[]
  /** One page of a bracket. */
  bands?: Band<Text>[]
}

/** A poster whose rows may be made only for the page that is drawn. */
export type LongPoster = Omit<Poster<Words>, 'rows'> & { rows: Sliceable<PosterRow<Words>> }

/** Names alone leave a square room for two columns. */
export function frameOf({ labels }: Pick<LongPoster, 'labels'>, size: PosterSize) {
  return size === 'square' && labels.length === 1 ? { ...FRAMES.square, columns: 2, rows: 13 } : FRAMES[size]
}

export function pageCount(poster: Pick<LongPoster, 'labels' | 'rows' | 'rounds'>, size: PosterSize): number {
  if (poster.rounds) return bracketPages(poster.rounds, size).length
  const { columns, rows } = frameOf(poster, size)
  return Math.max(1, Math.ceil(poster.rows.length / (columns * rows)))
}

export function pageCounts(poster: LongPoster): Record<PosterSize, number> {
  return { square: pageCount(poster, 'square'), story: pageCount(poster, 'story'), wide: pageCount(poster, 'wide') }
}

/** Pages count from 1, and differ by at most one row. */
export function posterPage(poster: LongPoster, size: PosterSize, page: number): Poster<Words> {
  const pages = pageCount(poster, size)
  const start = (index: number) => Math.ceil((index * poster.rows.length) / pages)
  const heading = pages > 1 ? joined([poster.heading, `${page}/${pages}`]) : poster.heading
  if (poster.rounds) {
    const bands = bracketPages(poster.rounds, size)[page - 1]
    return { ...poster, heading, rows: [], rounds: undefined, bands }
  }
  return { ...poster, heading, rows: poster.rows.slice(start(page - 1), start(page)) }
}

export const withEveryRow = (poster: LongPoster): Poster<Words> => ({ ...poster, rows: poster.rows.slice() })

type Ranked = Omit<StandingsRow, 'entryId' | 'tieBreak'> & {
  emblem?: Emblem
  disqualified?: boolean
  withdrawn?: boolean
  drawNote?: Words
  /** It has won a champion rush, and so is first whatever its points. */
  champion?: boolean
}

function noteOn({ withdrawn, champion, drawNote }: Ranked): Pick<PosterRow<Words>, 'note'> {
  if (withdrawn) return { note: msg('Withdrawn') }
  if (champion) return { note: msg('Champion') }
  return drawNote ? { note: drawNote } : {}
}

function markOf(row: Ranked, lastToQualify: boolean): PosterRow['mark'] {
  if (lastToQualify) return 'cut'
  return row.rank === 1 && row.matches > 0 && !row.disqualified && !row.withdrawn ? 'first' : undefined
}

function posterRow(row: Ranked, figures: number[], lastToQualify: boolean): PosterRow<Words> {
  return {
    lead: row.disqualified ? 'DQ' : String(row.rank),
    name: row.name,
    ...noteOn(row),
    emblem: row.emblem,
    figures,
    mark: markOf(row, lastToQualify),
  }
}

/** The labels and rows of a head-to-head table. */
export function duelTableParts(
  { rows, qualifying }: { rows: Sliceable<Ranked>; qualifying?: number | null },
  columns: DuelColumn[],
  nameLabel: Words,
) {
  const figuresOf = (row: Ranked) => columns.map(({ of }) => of(row))
  return {
    labels: [nameLabel, ...columns.map(({ short }) => short)],
    mainFigure: columns.findIndex(({ isMain }) => isMain),
    rows: mapLazily(rows, (row, index) => posterRow(row, figuresOf(row), index + 1 === qualifying)),
  }
}

/** The labels and rows of a points table. Its figures add up across, so a table with bonuses has a column for them. */
export function tableParts(
  { rows, adjusted, qualifying }: { rows: Sliceable<Ranked>; adjusted: boolean; qualifying?: number | null },
  words: { name: Words; wins: Words },
) {
  return {
    labels: [
      words.name,
      msg('MP'),
      words.wins,
      msg('Place##points'),
      msg('Kill##points'),
      ...(adjusted ? ['+/-'] : []),
      msg('Total'),
    ],
    rows: mapLazily(rows, (row, index) => {
      const adjustment = adjusted ? [row.adjustment] : []
      const figures = [row.matches, row.wins, row.placementPoints, row.killPoints, ...adjustment, row.total]
      return posterRow(row, figures, index + 1 === qualifying)
    }),
  }
}

export function emblemsOf({ host, hero, rows }: Poster): Emblem[] {
  return [host, hero, ...rows].flatMap((part) => part?.emblem ?? [])
}

export const afterMatches = (count: number) => msg('After {count, plural, one {# match} other {# matches}}', { count })

type SheetTable = {
  title?: string
  organizer?: string
  colour: string
  /** 0 where an overall table does not say. */
  matches: number
  figures?: readonly Figure[]
  rows: readonly Omit<Ranked, 'adjustment'>[]
}

/** The table of a sheet that is no part of any tournament here. */
export function sheetPoster(
  { title = '', organizer = '', colour, matches, figures = FIGURES, rows }: SheetTable,
  logoUrl?: string,
): Poster<Words> {
  // Every team of an overall table has played, though the table may not say how often.
  const fewestMatches = figures.includes('matches') ? 0 : 1
  const played = rows.map((row) => ({ ...row, matches: Math.max(row.matches, fewestMatches), adjustment: 0 }))
  const whole = withEveryRow({
    heading: msg('Points table'),
    title,
    subtitle: matches > 0 ? afterMatches(matches) : msg('Overall'),
    footer: msg('Made with Assemble'),
    host: { name: organizer, colour, emblem: logoUrl ? { kind: 'logo', name: organizer, url: logoUrl } : undefined },
    ...tableParts({ rows: played, adjusted: false }, { name: msg('Team'), wins: msg('Wins') }),
  })
  const lacking = FIGURES.flatMap((figure, column) => (figures.includes(figure) ? [] : column))
  const isGiven = (_: unknown, column: number) => !lacking.includes(column)
  const [nameLabel = '', ...figureLabels] = whole.labels
  return {
    ...whole,
    labels: [nameLabel, ...figureLabels.filter(isGiven)],
    rows: whole.rows.map((row) => ({ ...row, figures: row.figures.filter(isGiven) })),
  }
}
