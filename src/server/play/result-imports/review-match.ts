import type { Tournament } from '#hosting/tournaments/index.ts'
import { groupBy } from '#platform/db/rows.ts'
import { msg, namesOf, type Words } from '#rules/messages.ts'
import { describeDifferences } from '#rules/result-differences.ts'
import { findDoubts } from '#rules/result-doubts.ts'
import { atMost, MOST_PASSED_OVER } from '#rules/sheets/limits.ts'
import type { PlacedMatch } from './place-sheet.ts'
import type { NamedSlot } from './sheet-slots.ts'

const MOST_WARNINGS = 30

/** What the staff should see of a sheet's match before they save it. `names` are the sheet's teams', by their keys. */
export function reviewMatch(match: PlacedMatch, names: ReadonlyMap<string, string>, tournament: Tournament) {
  const { given, rows, lobby, fillers, target, effect } = match
  const lobbyNames = new Map<string, string>(lobby.map(({ entryId, name }) => [entryId, name]))
  const corrected = effect === 'corrects' ? (target?.rows ?? []) : []
  const earlier = corrected.map((row) => ({
    ...row,
    name: lobbyNames.get(row.entryId) ?? msg('A team that has moved'),
  }))
  const erased = earlier.filter(({ entryId }) => !rows.some((row) => row.entryId === entryId))

  // A team that is left out, or not yet found, still took its place in the match.
  const finishes = given.finishes.map((finish) => ({ ...finish, name: names.get(finish.team) ?? finish.team }))
  const teams = Math.max(lobby.length + fillers, finishes.length)
  const warnings = [...findDoubts(finishes, { teams, playersPerTeam: tournament.teamSize }), ...given.doubts]
  if (erased.length > 0) {
    warnings.unshift(
      msg('This takes away the result of {count, plural, one {# team} other {# teams}}: {teams}.', {
        count: erased.length,
        teams: namesOf(erased),
      }),
    )
  } else if (finishes.length * 2 < lobby.length) {
    warnings.unshift(
      msg("This result has only {count} of the lobby's {total} teams.", {
        count: finishes.length,
        total: lobby.length,
      }),
    )
  }
  for (const { name: team, outsiders } of rows) {
    for (const { name, uid = '' } of outsiders)
      warnings.push(msg('{player}, with UID {uid}, is not in the line-up of {team}.', { player: name, uid, team }))
  }

  return {
    teamCount: rows.length,
    lobbyCount: lobby.length,
    warnings: effect === 'skipped' ? [] : atMost(warnings, MOST_WARNINGS),
    passedOver: atMost(given.passedOver, MOST_PASSED_OVER),
    changes: effect === 'corrects' ? describeCorrection(earlier, rows) : [],
  }
}

function describeCorrection(...results: Parameters<typeof describeDifferences>): Words[] {
  const differences = describeDifferences(...results)
  return differences.length > 0 ? differences : [msg("Only the players' kills change")]
}

/** For a sheet's team, the entries that could have played its first match and have no row in any of its matches. */
export function absentees(matches: readonly PlacedMatch[]): (key: string) => NamedSlot[] {
  const appearances = matches.flatMap((match) => match.given.finishes.map(({ team }) => ({ team, match })))
  const byTeam = groupBy(appearances, ({ team }) => team)
  return (key) => {
    const own = byTeam.get(key) ?? []
    const others = own.flatMap(({ match }) => match.rows.filter(({ team }) => team !== key))
    const present = new Set(others.map(({ entryId }) => entryId))
    return own[0]?.match.lobby.filter(({ entryId }) => !present.has(entryId)) ?? []
  }
}
