export interface Lobby<Referee> {
  /** Of its first match, in milliseconds. Absent until it has one. */
  startsAt?: number
  /** Those who keep it. A lobby that has any is given to nobody else. */
  referees: Referee[]
}

/**
 * Gives each lobby without a referee to one of `referees`: to whoever has the fewest that start at the same time, and
 * then the fewest in all. Lobbies without a start are dealt in turn, which suits a schedule made later, since that
 * plays neighbouring groups side by side.
 */
export function shareLobbies<Referee, L extends Lobby<Referee>>(
  lobbies: readonly L[],
  referees: readonly Referee[],
): L[] {
  const starts = new Map(referees.map((referee) => [referee, new Map<number | undefined, number>()]))
  const totals = new Map(referees.map((referee) => [referee, 0]))
  const atOnce = (referee: Referee, { startsAt }: L) => starts.get(referee)?.get(startsAt) ?? 0
  const total = (referee: Referee) => totals.get(referee) ?? 0
  function count(referee: Referee, lobby: L): void {
    starts.get(referee)?.set(lobby.startsAt, atOnce(referee, lobby) + 1)
    totals.set(referee, total(referee) + 1)
  }

  for (const lobby of lobbies) for (const referee of lobby.referees) count(referee, lobby)
  const last = Number.MAX_SAFE_INTEGER
  const vacant = lobbies.filter((lobby) => lobby.referees.length === 0)
  const given = new Map<L, Referee[]>()
  for (const lobby of vacant.sort((a, b) => (a.startsAt ?? last) - (b.startsAt ?? last))) {
    const [leastBusy] = referees.toSorted((a, b) => atOnce(a, lobby) - atOnce(b, lobby) || total(a) - total(b))
    if (leastBusy === undefined) break
    count(leastBusy, lobby)
    given.set(lobby, [leastBusy])
  }
  return lobbies.map((lobby) => ({ ...lobby, referees: given.get(lobby) ?? lobby.referees }))
}

/** The most of these lobbies that start together. Those without a start do not count. */
export function mostAtOnce(lobbies: readonly { startsAt?: number }[]): number {
  const counts = new Map<number, number>()
  for (const { startsAt } of lobbies) if (startsAt !== undefined) counts.set(startsAt, (counts.get(startsAt) ?? 0) + 1)
  return Math.max(0, ...counts.values())
}
