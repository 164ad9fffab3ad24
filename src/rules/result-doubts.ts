import { allOf, msg, type Words } from './messages.ts'

/** The most kills of one team in 36 matches of a Free Fire World Series was 24. */
export const MOST_LIKELY_KILLS = 35

export interface DoubtedFinish {
  name: string
  placement: unknown
  kills: unknown
}

/** Who could have played. A sheet or a screenshot by itself does not say. */
export interface LobbyShape {
  teams: number
  playersPerTeam: number
}

/**
 * What is possible in one match's result, but is more often a slip: the check behind the grid, sheets, screenshots
 * and the maker. Each doubt is a sentence.
 */
export function findDoubts(finishes: readonly DoubtedFinish[], lobby?: LobbyShape): Words[] {
  const ofTeams = finishes.flatMap((finish) => [...doubtPlace(finish, lobby), ...doubtKills(finish, lobby)])
  const inLobby = finishes.filter((finish) => doubtPlace(finish, lobby).length === 0)
  const missing = findMissingPlaces(inLobby.map(({ placement }) => Number(placement)))
  return [...doubtMissingPlaces(missing), ...ofTeams]
}

/** The places above the last one given that nobody has. */
export function findMissingPlaces(places: readonly number[]): number[] {
  const last = Math.max(0, ...places.filter(Number.isInteger))
  const everyPlace = Array.from({ length: last }, (_, index) => index + 1)
  return everyPlace.filter((place) => !places.includes(place))
}

/** "3, 5 and 8–12". */
export function listPlaces(ascending: readonly number[]): Words {
  const runs: number[][] = []
  for (const place of ascending) {
    const run = runs.at(-1)
    if (run?.at(-1) === place - 1) run.push(place)
    else runs.push([place])
  }
  const written = runs.flatMap((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run.map(String)))
  return allOf(written)
}

function doubtMissingPlaces(missing: readonly number[]): Words[] {
  const doubts: Words[] = missing.includes(1) ? [msg('No team has place 1, so the match has no winner.')] : []
  const others = missing.filter((place) => place !== 1)
  if (others.length === 1) doubts.push(msg('No team has place {place}.', { place: listPlaces(others) }))
  if (others.length > 1) doubts.push(msg('No team has places {places}.', { places: listPlaces(others) }))
  return doubts
}

function doubtPlace({ name, placement }: DoubtedFinish, lobby?: LobbyShape): Words[] {
  if (lobby && Number(placement) > lobby.teams)
    return [
      msg('{team} has place {place} in a lobby of {teams}.', {
        team: name,
        place: String(placement),
        teams: lobby.teams,
      }),
    ]
  return []
}

/** Revives let a team kill one player twice, so more kills than opponents is no fault. */
function doubtKills({ name, kills }: DoubtedFinish, lobby?: LobbyShape): Words[] {
  const opponents = lobby ? (lobby.teams - 1) * lobby.playersPerTeam : Number.POSITIVE_INFINITY
  if (Number(kills) > opponents)
    return [
      msg('{team} has more kills ({kills}) than opponents ({opponents}).', {
        team: name,
        kills: String(kills),
        opponents,
      }),
    ]
  if (Number(kills) > MOST_LIKELY_KILLS)
    return [msg('{team} has {kills} kills, which is unlikely in one match.', { team: name, kills: String(kills) })]
  return []
}
