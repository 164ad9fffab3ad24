import { and, eq, inArray, sql } from 'drizzle-orm'
import type { Refusal } from '#contract/refusals.ts'
import { gameProfiles, gameProfilesOf, isProfileIn } from '#people/game-profiles/index.ts'
import { teamMembers } from '#people/teams/index.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { msg, type Words } from '#rules/messages.ts'
import {
  accountSubject,
  type Ban,
  banRefusal,
  bansFrom,
  nameSubject,
  playerSubjects,
  teamSubject,
} from '../bans/index.ts'
import type { Tournament } from '../tournaments/index.ts'
import { nameKeysOf } from './names.ts'
import type { Entry, LineupPlayer } from './queries.ts'
import { entries } from './tables.ts'

/** What a ban knows an entry by, beside its players. A name counts only where the staff gave it, since anyone can take one. */
export function entrySubjects(entry: Entry): string[] {
  const teamId = entry.teamId ?? entry.reservedFor
  const wasInvited = entry.registeredBy === null || entry.takenOverAt !== null
  const names = wasInvited ? nameKeysOf(entry).map(nameSubject) : []
  return teamId ? [teamSubject(teamId), ...names] : names
}

interface Suspect {
  name: Words
  subjects: string[]
  /** The call's field that holds it, where it was typed. */
  field?: string
}

/** The team comes first, so a player is named only where it is not banned itself. */
function suspectsOf({ game }: Tournament, entry: Entry, players: LineupPlayer[], typedAt?: string): Suspect[] {
  const each = players.map((player, index) => ({
    name: player.inGameName,
    subjects: playerSubjects(game, player),
    field: typedAt && `${typedAt}.${index}.gameUid`,
  }))
  return [{ name: entry.name, subjects: entrySubjects(entry) }, ...each]
}

function subjectsOfCaptain({ game }: Tournament, userId: Id<'user'>, gameUid?: string | null): string[] {
  return gameUid ? playerSubjects(game, { userId, gameUid }) : [accountSubject(userId)]
}

const captainSuspect = (teamName: string, subjects: string[] = []) => ({
  name: msg('The captain of {team}', { team: teamName }),
  subjects,
})

/** In one query: what a ban knows each entry's captain by, who may not be in its line-up. */
export async function captainSubjects(db: Db, tournament: Tournament, listed: Entry[]) {
  const entryIds = listed.map(({ id }) => id)
  const captainId = sql<Id<'user'> | null>`coalesce(${teamMembers.userId}, ${entries.registeredBy})`
  const captains = await db
    .select({ entryId: entries.id, userId: captainId, gameUid: gameProfiles.uid })
    .from(entries)
    .leftJoin(teamMembers, and(eq(teamMembers.teamId, entries.teamId), eq(teamMembers.role, 'teamLeader')))
    .leftJoin(gameProfiles, and(eq(gameProfiles.userId, captainId), isProfileIn(tournament.game)))
    .where(inArray(entries.id, entryIds))
  const subjectsByEntry = new Map<Id<'entry'>, string[]>()
  for (const { entryId, userId, gameUid } of captains) {
    if (userId) subjectsByEntry.set(entryId, subjectsOfCaptain(tournament, userId, gameUid))
  }
  return subjectsByEntry
}

async function findRefusal(db: Db, tournament: Tournament, suspects: Suspect[], now: Date) {
  const everySubject = suspects.flatMap(({ subjects }) => subjects)
  const banOf = await bansFrom(db, tournament, now, everySubject)
  for (const { name, subjects, field } of suspects) {
    const ban = banOf(subjects)
    if (!ban) continue
    const refusal = banRefusal(ban, name, tournament.timeZone, now)
    return field ? refusal.at(field) : refusal
  }
  return undefined
}

/**
 * For players who join an entry. A ban follows the team, the accounts and the game UIDs, so a new team or account does
 * not shake it off. `typedAt` is the call's field that holds the players, if they were typed.
 */
export async function refuseBanned(
  tx: Tx,
  tournament: Tournament,
  entry: Entry,
  players: LineupPlayer[],
  now: Date,
  typedAt?: string,
): Promise<void> {
  const refusal = await findRefusal(tx, tournament, suspectsOf(tournament, entry, players, typedAt), now)
  if (refusal) throw refusal
}

/** For an entry that exists, and would be given a seat or a slot. Its captain counts, as when it registered. */
export async function whyBanned(
  db: Db,
  tournament: Tournament,
  entry: Entry,
  players: LineupPlayer[],
  now: Date,
): Promise<Refusal | undefined> {
  const captains = await captainSubjects(db, tournament, [entry])
  const captain = captainSuspect(entry.name, captains.get(entry.id))
  return findRefusal(db, tournament, [...suspectsOf(tournament, entry, players), captain], now)
}

/** For a captain who enters others, and does not play. */
export async function refuseBannedCaptain(
  tx: Tx,
  tournament: Tournament,
  userId: Id<'user'>,
  teamName: string,
  now: Date,
): Promise<void> {
  const [profile] = await gameProfilesOf(tx, userId, tournament.game)
  const captain = captainSuspect(teamName, subjectsOfCaptain(tournament, userId, profile?.uid))
  const refusal = await findRefusal(tx, tournament, [captain], now)
  if (refusal) throw refusal
}

/** For the staff's lists: the ban that follows each entry, its captain or one of its players. */
export async function bansOfEntries(
  db: Db,
  tournament: Tournament,
  listed: Entry[],
  playersByEntry: Map<Id<'entry'>, LineupPlayer[]>,
  now: Date,
): Promise<Map<Id<'entry'>, Ban | undefined>> {
  const captains = await captainSubjects(db, tournament, listed)
  function subjectsOf(entry: Entry): string[] {
    const suspects = suspectsOf(tournament, entry, playersByEntry.get(entry.id) ?? [])
    return [...suspects.flatMap(({ subjects }) => subjects), ...(captains.get(entry.id) ?? [])]
  }
  const banOf = await bansFrom(db, tournament, now, listed.flatMap(subjectsOf))
  return new Map(listed.map((entry) => [entry.id, banOf(subjectsOf(entry))]))
}
