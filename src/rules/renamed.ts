import { groupBy } from './sheets/group-by.ts'

interface Named {
  tournamentId: string
  nameKey: string
  formerKeys: string[]
}

/**
 * For teams that are known from one lobby to the next by name alone. Gives a function with one answer for a team's
 * old name and its new one. Two names that met in a lobby are two teams, and stay apart.
 */
export function joinRenamed(entries: Named[]): (nameKey: string) => string {
  const joinedTo = new Map<string, string>()
  function commonName(nameKey: string): string {
    const next = joinedTo.get(nameKey)
    return next === undefined ? nameKey : commonName(next)
  }
  const lobbies = [...groupBy(entries, ({ tournamentId }) => tournamentId).values()]
  const has = (lobby: Named[], name: string) => lobby.some(({ nameKey }) => commonName(nameKey) === name)
  for (const { nameKey, formerKeys } of entries) {
    for (const formerKey of formerKeys) {
      const former = commonName(formerKey)
      const present = commonName(nameKey)
      const haveMet = lobbies.some((lobby) => has(lobby, former) && has(lobby, present))
      if (former !== present && !haveMet) joinedTo.set(former, present)
    }
  }
  return commonName
}
