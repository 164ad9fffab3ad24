import { plainName } from '../names.ts'
import type { Scoring } from '../scoring.ts'
import { computeStandings, type StandingsRow } from '../standings.ts'
import { findLookAlikes } from './look-alikes.ts'
import type { Sheet } from './read-sheet.ts'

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
  const rows = computeStandings(
    sheet.teams.map(({ key, name }) => ({ entryId: key, name })),
    sheet.matches.map(({ finishes }) =>
      finishes.map(({ team, placement, kills }) => ({ entryId: team, placement, kills })),
    ),
    scoring,
  )
  const totals = new Map(sheet.teams.map(({ key, statedTotal }) => [key, statedTotal]))
  const differences = rows.flatMap(({ entryId: key, name, total: computed }) => {
    const stated = totals.get(key) ?? computed
    return stated === computed ? [] : [{ key, name, stated, computed }]
  })
  const mvp = findMvp(sheet)
  return { rows, differences, ...(mvp.length > 0 && { mvp }) }
}

function findMvp({ teams, matches }: Sheet): Mvp[] {
  const names = new Map(teams.map(({ key, name }) => [key, name]))
  const tallies = new Map<string, Mvp>()
  let most = 0
  for (const { team, players = [] } of matches.flatMap(({ finishes }) => finishes)) {
    for (const { name, kills } of players) {
      const key = `${team}\n${plainName(name)}`
      const tally = tallies.get(key) ?? { name, team: names.get(team) ?? team, kills: 0 }
      tallies.set(key, tally)
      tally.kills += kills
      most = Math.max(most, tally.kills)
    }
  }
  return [...tallies.values()].filter(({ kills }) => kills === most)
}

/** What may be wrong with a sheet that could be scored all the same. */
export function warningsOf(sheet: Sheet, { differences }: SheetScore, scoringName: string): string[] {
  return [
    ...differences.map(
      ({ name, stated, computed }) =>
        `${name}: the sheet's total is ${stated}, but ${scoringName} scoring gives ${computed}.`,
    ),
    ...findLookAlikes(sheet).map(
      ([a, b]) => `"${a.name}" and "${b.name}" never meet, and count as two teams. If they are one, spell them alike.`,
    ),
  ]
}
