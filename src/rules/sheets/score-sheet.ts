import { msg, type Words } from '../messages.ts'
import { plainName } from '../names.ts'
import { findDoubts } from '../result-doubts.ts'
import { pointsForPlace, type Scoring } from '../scoring.ts'
import { computeStandings, type StandingsRow } from '../standings.ts'
import { groupBy } from './group-by.ts'
import { findLookAlikes } from './look-alikes.ts'
import { titleOf } from './match-title.ts'
import type { Sheet, SheetMatch } from './read-sheet.ts'

export interface Mvp {
  name: string
  /** The team's name. */
  team: string
  kills: number
}

export interface SheetScore {
  /** A row's `entryId` is its team's key. */
  rows: StandingsRow[]
  /** Where the sheet's own total is not ours, in the order of the table. */
  differences: { key: string; name: string; stated: number; computed: number }[]
  /** Everyone level on the most kills. Absent where the sheet has no players. */
  mvp?: Mvp[]
}

export function scoreSheet(sheet: Sheet, scoring: Scoring): SheetScore {
  if (sheet.overall) {
    const rows = sheet.overall.rows.map(({ rank, key, total, ...figures }) => ({
      rank,
      entryId: key,
      ...figures,
      adjustment: 0,
      total,
      tieBreak: null,
    }))
    return { rows, differences: [] }
  }
  const rows = computeStandings(
    sheet.teams.map(({ key, name }) => ({ entryId: key, name })),
    sheet.matches.map(({ finishes }) =>
      finishes.map(({ team, placement, kills }) => ({ entryId: team, placement, kills })),
    ),
    scoring,
  )
  const totals = new Map(sheet.teams.map(({ key, statedTotal }) => [key, statedTotal]))
  const excesses = findExcesses(sheet, scoring)
  const differences = rows.flatMap(({ entryId: key, name, total: computed }) => {
    const stated = totals.get(key) ?? computed + (excesses.get(key) ?? 0)
    return stated === computed ? [] : [{ key, name, stated, computed }]
  })
  const mvp = findMvp(sheet)
  return { rows, differences, ...(mvp.length > 0 && { mvp }) }
}

/** By how much each team's stated totals exceed ours, for a sheet in which only some matches state one. */
function findExcesses({ matches }: Sheet, scoring: Scoring): Map<string, number> {
  const excesses = new Map<string, number>()
  for (const { team, placement, kills, statedTotal } of matches.flatMap(({ finishes }) => finishes)) {
    if (statedTotal === undefined) continue
    const computed = pointsForPlace(scoring, placement) + kills * scoring.pointsPerKill
    excesses.set(team, (excesses.get(team) ?? 0) + statedTotal - computed)
  }
  return excesses
}

function findMvp({ teams, matches }: Sheet): Mvp[] {
  const names = new Map(teams.map(({ key, name }) => [key, name]))
  const tallies = new Map<string, Mvp>()
  let most = 0
  for (const { team, players = [] } of matches.flatMap(({ finishes }) => finishes)) {
    for (const { name, uid, kills } of players) {
      const key = `${team}\n${uid ?? plainName(name)}`
      const tally = tallies.get(key) ?? { name, team: names.get(team) ?? team, kills: 0 }
      tallies.set(key, tally)
      tally.kills += kills
      most = Math.max(most, tally.kills)
    }
  }
  return [...tallies.values()].filter(({ kills }) => kills === most)
}

const IS_OVERALL = msg(
  'This is an overall table and not a match, so its totals are given as they are, without scoring. If it is one match, write "Match 1" above it.',
)

/** How many matches the table is of. An overall table may not say, and then it is 0. */
export function countMatches({ matches, overall }: Sheet): number {
  return overall ? overall.rows.reduce((most, row) => Math.max(most, row.matches), 0) : matches.length
}

const aboutMatch = (match: SheetMatch, remark: Words) => msg('{match}. {remark}', { match: titleOf(match), remark })

/** A sentence for each line that is not counted. */
export function passedOverIn({ matches, passedOver }: Sheet): Words[] {
  const ofMatches = matches.flatMap((match) => match.passedOver.map((line) => aboutMatch(match, line)))
  return [...passedOver, ...ofMatches]
}

function doubtsOf({ teams, matches }: Sheet): Words[] {
  const names = new Map(teams.map(({ key, name }) => [key, name]))
  const bySize = [...groupBy(matches, ({ finishes }) => finishes.length)]
  bySize.sort(([sizeA, a], [sizeB, b]) => b.length - a.length || sizeB - sizeA)
  const usualSize = bySize[0]?.[0] ?? 0
  return matches.flatMap((match) => {
    const finishes = match.finishes.map(({ team, placement, kills }) => ({
      name: names.get(team) ?? team,
      placement,
      kills,
    }))
    const doubts = [...findDoubts(finishes), ...match.doubts]
    if (finishes.length !== usualSize) {
      doubts.push(
        msg('It has {count, plural, one {# team} other {# teams}}, where the usual number is {usual}.', {
          count: finishes.length,
          usual: usualSize,
        }),
      )
    }
    return doubts.map((doubt) => aboutMatch(match, doubt))
  })
}

/** What may be wrong with a sheet that could be scored all the same. */
export function warningsOf(sheet: Sheet, { differences }: SheetScore, scoringName: Words): Words[] {
  if (sheet.overall) return [IS_OVERALL]
  return [
    ...doubtsOf(sheet),
    ...differences.map(({ name, stated, computed }) =>
      msg("{team}: the sheet's total is {stated}, but {scoring} scoring gives {computed}.", {
        team: name,
        stated,
        scoring: scoringName,
        computed,
      }),
    ),
    ...findLookAlikes(sheet).map(([a, b]) =>
      msg('"{first}" and "{second}" never meet, and count as two teams. If they are one, spell them alike.', {
        first: a.name,
        second: b.name,
      }),
    ),
  ]
}
