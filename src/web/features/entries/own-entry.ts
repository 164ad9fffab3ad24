import { useCall } from '#app/queries.ts'
import { useUserId } from '#app/session.ts'
import type { Wire } from '#contract/calls.ts'
import type { Loadable } from '#ui/states.tsx'
import type { Tournament } from '../tournaments/tournament.ts'

export type OwnEntry = Wire<'GET /entries'>['entries'][number]

/** A leader can enter a duo without playing in it, and then gets no room. Nor does the bench. */
export function playsIn(entry: OwnEntry, userId?: string): boolean {
  return entry.lineup.some((player) => player.userId === userId)
}

export const holdExpiries = ({ entries }: Wire<'GET /entries'>) => entries.map((entry) => entry.holdExpiresAt)

/** The viewer's latest entry in a tournament, if it was made to leave. */
export function useRemovedEntry(tournament: Tournament): OwnEntry | undefined {
  const signedIn = Boolean(useUserId())
  const latest = useCall('GET /entries', signedIn && { query: { tournamentId: tournament._id } }).data?.entries[0]
  return latest?.exit ? latest : undefined
}

/** The viewer's entry in a tournament, or `null` if they have none. */
export function useOwnEntry(tournament: Tournament): Loadable<OwnEntry | null> {
  const userId = useUserId()
  const signedIn = Boolean(userId)
  const { data, error, refetch } = useCall(
    'GET /entries',
    signedIn && { query: { tournamentId: tournament._id } },
    holdExpiries,
  )
  // A player who changed teams after playing has the old team's entry and the new one's.
  const active = data?.entries.filter((entry) => entry.status !== 'withdrawn')
  const own = active && (active.find((entry) => playsIn(entry, userId)) ?? active[0] ?? null)
  return { data: signedIn ? own : null, error, refetch }
}
