import { and, desc, eq, inArray, isNull, ne } from 'drizzle-orm'
import { notify } from '#people/notifications/index.ts'
import { teamMembers } from '#people/teams/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { plainName } from '#rules/names.ts'
import { tournamentPath } from '#rules/paths.ts'
import { nameSubject, teamSubject } from '../bans/index.ts'
import { lobbies, type Series } from '../series/index.ts'
import { nameKeysOf } from './names.ts'
import type { Entry } from './queries.ts'
import { entries, entryForms } from './tables.ts'

// A stand-in is the invited entry that holds a slot which a series reserves.

export function reservationSubjects({ name, teamId }: Series['reserved'][number]): string[] {
  const byName = nameSubject(plainName(name))
  return teamId ? [teamSubject(teamId), byName] : [byName]
}

export async function tellOfReservedSlot(ctx: Context, tx: Tx, lobbyName: string, standIn: Entry, teamId: Id<'team'>) {
  const leaders = await tx
    .select()
    .from(teamMembers)
    .where(and(eq(teamMembers.teamId, teamId), eq(teamMembers.role, 'teamLeader')))
  const leaderIds = leaders.map(({ userId }) => userId)
  const slot = String(standIn.slot)
  const text = msg('Slot {slot} of {lobby} is reserved for {team}. Take it once slots open, to get the rooms', {
    slot,
    lobby: lobbyName,
    team: standIn.name,
  })
  await notify(ctx, tx, leaderIds, { kind: 'entry', text, path: tournamentPath(standIn.tournamentId) })
}

/** More than the last, since staff free a reserved slot for a day by removing its entry. */
const LOBBIES_REMEMBERED = 7

/** By `nameKey`: the contact that each invited name last had in the other lobbies of a series. */
export async function lastContacts(tx: Tx, seriesId: Id<'series'>, lobbyId: Id<'tournament'>) {
  const latestLobbies = tx
    .select({ id: lobbies.tournamentId })
    .from(lobbies)
    .where(and(eq(lobbies.seriesId, seriesId), ne(lobbies.tournamentId, lobbyId)))
    .orderBy(desc(lobbies.day))
    .limit(LOBBIES_REMEMBERED)
  const oldestFirst = await tx
    .select({ entry: entries, phone: entryForms.phone, email: entryForms.email })
    .from(entries)
    .leftJoin(entryForms, eq(entryForms.entryId, entries.id))
    .where(and(inArray(entries.tournamentId, latestLobbies), isNull(entries.registeredBy), isNull(entries.reservedFor)))
    .orderBy(entries.sequence)
  return new Map(
    oldestFirst.flatMap(({ entry, ...contact }) => nameKeysOf(entry).map((key) => [key, contact] as const)),
  )
}
