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
export function findDoubts(finishes: readonly DoubtedFinish[], lobby?: LobbyShape): string[] {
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
export function listPlaces(ascending: readonly number[]): string {
  const runs: number[][] = []
  for (const place of ascending) {
    const run = runs.at(-1)
    if (run?.at(-1) === place - 1) run.push(place)
    else runs.push([place])
  }
  const written = runs.flatMap((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run.map(String)))
  return new Intl.ListFormat('en-IN').format(written)
}

function doubtMissingPlaces(missing: readonly number[]): string[] {
  const doubts = missing.includes(1) ? ['No team has place 1, so the match has no winner.'] : []
  const others = missing.filter((place) => place !== 1)
  if (others.length === 1) doubts.push(`No team has place ${listPlaces(others)}.`)
  if (others.length > 1) doubts.push(`No team has places ${listPlaces(others)}.`)
  return doubts
}

function doubtPlace({ name, placement }: DoubtedFinish, lobby?: LobbyShape): string[] {
  if (lobby && Number(placement) > lobby.teams) return [`${name} has place ${placement} in a lobby of ${lobby.teams}.`]
  return []
}

/** Revives let a team kill one player twice, so more kills than opponents is no fault. */
function doubtKills({ name, kills }: DoubtedFinish, lobby?: LobbyShape): string[] {
  const opponents = lobby ? (lobby.teams - 1) * lobby.playersPerTeam : Number.POSITIVE_INFINITY
  if (Number(kills) > opponents) return [`${name} has more kills (${kills}) than opponents (${opponents}).`]
  if (Number(kills) > MOST_LIKELY_KILLS) return [`${name} has ${kills} kills, which is unlikely in one match.`]
  return []
}
