import { callQuery, useCall } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'

export type Group = Wire<'GET /admin/getGroup'>[number]
export type Match = Wire<'GET /admin/getT_Idp'>[number]
export type PublicMatch = Wire<'GET /groups/:id/matches'>[number]

/** When each room that is set, and not yet shown, is released. */
export function awaitedReleases(matches: Match[]): string[] {
  return matches.filter((match) => match.hasRoom && !match.roomId).map((match) => match.releaseAt)
}

/** A group's matches with their rooms, loaded again as each room is released. */
export function roomsQuery(tournamentId: string, groupId?: string) {
  return callQuery('GET /admin/getT_Idp', groupId && { query: { tournamentId, groupId } }, awaitedReleases)
}

/** The entry's group in each stage that it has reached. */
export function ownGroupsQuery(entry?: { _id: string; tournamentId: string }) {
  return callQuery('GET /admin/getGroup', entry && { query: { tournamentId: entry.tournamentId, entryId: entry._id } })
}

export function useGroup(tournamentId: string, groupId?: string) {
  const query = useCall('GET /admin/getGroup', groupId && { query: { tournamentId, groupId } })
  return { data: query.data?.[0], error: query.error, refetch: query.refetch }
}
