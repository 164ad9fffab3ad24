import { msg } from '../messages.ts'
import { foldName } from '../names.ts'
import type { StandingsRow } from '../standings.ts'
import { SheetError, type SheetFault } from './cells.ts'
import type { Figure } from './figures.ts'
import type { Total } from './lines.ts'
import { readCount, readPlace, readPoints } from './values.ts'

/** A table of totals over several matches, as its sheet gives it. */
export interface OverallTable {
  /** Those that the sheet has a column for. The others are 0. */
  figures: Figure[]
  rows: OverallRow[]
}

export type OverallRow = Omit<StandingsRow, 'entryId' | 'adjustment' | 'tieBreak'> & { key: string }

const POINTS_A_KILL = [1, 2, 3]

/** Whether the figures themselves show that a table is not one match's. */
export function sumsUpMatches(totals: readonly Total[]): boolean {
  if (totals.some(({ played }) => Number(readPoints(played)) > 1)) return true
  // Beside one team alone, a figure under "Booyah" may be the points for winning.
  const winners = totals.filter(({ wins }) => readPoints(wins))
  const firsts = totals.filter(({ rank = '' }) => readPlace(rank) === 1)
  return winners.length > Math.max(firsts.length, 1) || isRankedByTotal(totals)
}

/** The figures of each row in the order of the ranks, or none unless the rows are one ranked list. */
function byRank(totals: readonly Total[]) {
  const ranked = totals.map((row) => ({
    rank: Number(readPlace(row.rank ?? '')) || Number.NaN,
    total: readPoints(row.total) ?? Number.NaN,
    kills: readPoints(row.kills) ?? Number.NaN,
    placePoints: readPoints(row.placePoints),
  }))
  if (ranked.some(({ rank, total }) => Number.isNaN(rank + total))) return []
  // A rank that comes twice belongs to several matches under one row of headings.
  if (new Set(ranked.map(({ rank }) => rank)).size * 2 <= ranked.length) return []
  return ranked.sort((a, b) => a.rank - b.rank)
}

/** Whether each total is the kills' points and those of a place, as in one match. */
export function addsUpAsMatch(totals: readonly Total[]): boolean {
  const ranked = byRank(totals)
  if (ranked[0]?.rank !== 1 || !ranked.some(({ kills }) => kills > 0)) return false
  return POINTS_A_KILL.some((points) => {
    const placePoints = ranked.map(({ total, kills }) => total - points * kills)
    return placePoints.every((each) => each >= 0) && countRises(placePoints) === 0
  })
}

/** In a match, a worse place never earns more. A rank that follows the total, but not the place points, is no place. */
function isRankedByTotal(totals: readonly Total[]): boolean {
  const ranked = byRank(totals)
  if (countRises(ranked.map(({ total }) => total)) > 0) return false
  if (countRises(ranked.flatMap(({ placePoints }) => placePoints ?? [])) > 0) return true
  // One rise can be a slip in a total.
  return POINTS_A_KILL.every((points) => countRises(ranked.map(({ total, kills }) => total - points * kills)) > 1)
}

export function countRises(numbers: readonly number[]): number {
  return numbers.filter((number, index) => number > (numbers[index - 1] ?? number)).length
}

/** Checks the totals of a sheet that has no match. Throws a `SheetError` that lists every fault. */
export function checkOverall(totals: readonly Total[]): OverallTable {
  const second = totals.find(({ table }) => table !== totals[0]?.table)
  if (second) refuseSecond(second.row)
  if (totals.every(({ total }) => !total)) {
    throw new SheetError([{ message: msg('This table sums up several matches, but it has no Total column') }])
  }
  const faults: SheetFault[] = []
  const rowByKey = new Map<string, number>()
  const rows = totals.map((given) => {
    const { row = 0, name } = given
    const figure = (cell = '') => {
      const number = /^[-–—]?$/.test(cell) ? 0 : (readPoints(cell) ?? readCount(cell))
      if (typeof number === 'number' && Number.isSafeInteger(number) && number >= 0) return number
      faults.push({
        row,
        message: msg('A figure of an overall table must be a whole number from 0, not "{cell}"', { cell }),
      })
      return 0
    }
    const key = foldName(name)
    const earlier = rowByKey.get(key)
    if (!name) faults.push({ row, message: msg('The team has no name') })
    else if (earlier)
      faults.push({ row, message: msg('{team} is listed twice (also row {row})', { team: name, row: earlier }) })
    if (!given.total) faults.push({ row, message: msg('The total is empty') })
    rowByKey.set(key, row)
    const kills = figure(given.kills || given.killPoints)
    return {
      rank: Number(readPlace(given.rank ?? '')),
      key,
      name,
      matches: figure(given.played),
      wins: figure(given.wins),
      placementPoints: figure(given.placePoints),
      kills,
      killPoints: given.kills && given.killPoints ? figure(given.killPoints) : kills,
      total: figure(given.total),
    }
  })
  if (faults.length > 0) throw new SheetError(faults)
  const leaders = rows.filter(({ rank }) => rank === 1)
  if (new Set(leaders.map(({ total }) => total)).size > 1) refuseSecond(rowByKey.get(leaders[1]?.key ?? ''))
  return { figures: figuresIn(totals), rows: inOrder(rows) }
}

function refuseSecond(row?: number): never {
  const message = msg('A second overall table starts here, and there is no match. Send one table at a time')
  throw new SheetError([{ row, message }])
}

function figuresIn(totals: readonly Total[]): Figure[] {
  const figures: Figure[] = []
  if (totals.some(({ played }) => played)) figures.push('matches')
  if (totals.some(({ wins }) => wins)) figures.push('wins')
  if (totals.some(({ placePoints }) => placePoints)) figures.push('placementPoints')
  if (totals.some(({ kills, killPoints }) => kills || killPoints)) figures.push('kills')
  return figures
}

/**
 * By the sheet's own ranks where they follow the totals, as the numbers of rows or slots do not. Otherwise by total, and
 * level teams as they are written.
 */
function inOrder(rows: readonly OverallRow[]): OverallRow[] {
  const ranked = rows.toSorted((a, b) => a.rank - b.rank)
  const startsAtOne = ranked[0]?.rank === 1
  // Some finals are won by a match point, so the champion need not have the most.
  const followers = ranked.slice(startsAtOne ? 1 : 0).map(({ total }) => total)
  if (rows.every(({ rank }) => rank >= 1 && Number.isSafeInteger(rank)) && countRises(followers) === 0) return ranked
  return rows.toSorted((a, b) => b.total - a.total).map((row, index) => ({ ...row, rank: index + 1 }))
}
