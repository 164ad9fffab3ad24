interface WithLineup {
  lineup: { userId: string | null }[]
}

/** A leader can enter a duo without playing in it, and then gets no room. Nor does the bench. */
export function playsIn({ lineup }: WithLineup, userId?: string): boolean {
  return lineup.some((player) => player.userId === userId)
}

/** The entry that a tournament's page shows. One who changed teams after playing has the old team's and the new one's. */
export function currentEntry<Entry extends WithLineup & { status: string }>(entries: Entry[], userId?: string) {
  const active = entries.filter(({ status }) => status !== 'withdrawn')
  return active.find((entry) => playsIn(entry, userId)) ?? active[0]
}

interface InTournament {
  status: string
  tournament: { headToHead: boolean; status: string }
}

/** Whether Home looks for the entry's next duel. */
export function mayHaveDuels({ status, tournament }: InTournament): boolean {
  return status === 'confirmed' && tournament.headToHead && ['closed', 'live'].includes(tournament.status)
}
