import { isNear, spell } from './near-misses.ts'
import type { Sheet, SheetTeam } from './read-sheet.ts'

/** Every pair is compared, so a sheet with more teams than any tournament has is only searched this far. */
const MOST_TEAMS = 2048
const MOST_PAIRS = 50

/** Pairs of teams with nearly one name that never meet in a match: most likely one team, misspelt. */
export function findLookAlikes({ teams, matches }: Sheet): [SheetTeam, SheetTeam][] {
  const searched = teams
    .slice(0, MOST_TEAMS)
    .map((team) => ({ team, spelling: spell(team.key), played: new Set<number>() }))
  const byKey = new Map(searched.map((entry) => [entry.team.key, entry]))
  for (const [index, { finishes }] of matches.entries())
    for (const { team } of finishes) byKey.get(team)?.played.add(index)

  const pairs: [SheetTeam, SheetTeam][] = []
  for (const [index, a] of searched.entries()) {
    for (const b of searched.slice(index + 1)) {
      if (!isNear(a.spelling, b.spelling) || [...a.played].some((match) => b.played.has(match))) continue
      pairs.push([a.team, b.team])
      if (pairs.length === MOST_PAIRS) return pairs
    }
  }
  return pairs
}
