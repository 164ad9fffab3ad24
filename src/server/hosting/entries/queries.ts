import {
  and,
  count,
  desc,
  eq,
  gt,
  inArray,
  isNotNull,
  isNull,
  like,
  lt,
  lte,
  ne,
  notInArray,
  or,
  type SQL,
  sql,
} from 'drizzle-orm'
import { alias } from 'drizzle-orm/pg-core'
import type { Parsed } from '#contract/calls.ts'
import type { EntryStatus } from '#contract/entries.ts'
import { getTeam, teamMembers } from '#people/teams/index.ts'
import type { Db } from '#platform/db/db.ts'
import { inList, type OrPlaceholder, prepared } from '#platform/db/prepared.ts'
import { escapeLike, foundRow, howMany, pageOf } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { foldName, plainName } from '#rules/names.ts'
import { feeFor } from '#rules/terms.ts'
import { organizations } from '../organizations/index.ts'
import { hostedColumns, isDrawnAt, type Tournament, tournaments, unfinished } from '../tournaments/index.ts'
import { entries, lineups } from './tables.ts'

export type Entry = typeof entries.$inferSelect

export const stillEntered = notInArray(entries.status, ['lapsed', 'withdrawn'])

const unexpiredHold = (now: OrPlaceholder<Date>) => and(eq(entries.status, 'held'), gt(entries.holdExpiresAt, now))
export const seated = (now: Date) => or(inArray(entries.status, ['confirmed', 'disqualified']), unexpiredHold(now))
export const notLapsed = (now: OrPlaceholder<Date>) =>
  or(notInArray(entries.status, ['held', 'lapsed']), unexpiredHold(now))

/** To the outside, a hold that ended unpaid is a withdrawn entry. */
export function shownStatus({ status, holdExpiresAt }: Entry, now: Date): EntryStatus {
  const expired = status === 'held' && holdExpiresAt !== null && holdExpiresAt <= now
  return status === 'lapsed' || expired ? 'withdrawn' : status
}

/** Whether it has a seat, or waits for one. */
export const isRunning = (entry: Entry, now: Date) => !['withdrawn', 'disqualified'].includes(shownStatus(entry, now))

/** Whether it has a seat in a stage that is drawn. One that waits or pays has none yet. */
export async function isInDraw(db: Db, tournament: Tournament, { status, entersAt }: Entry): Promise<boolean> {
  return status === 'confirmed' && isDrawnAt(db, tournament, entersAt)
}

/** An invited entry pays no fee, even once it has been taken over. */
export function isPaidEntry(tournament: Tournament, { wildCard, registeredBy, takenOverAt }: Entry): boolean {
  return feeFor(tournament, wildCard) > 0 && registeredBy !== null && !takenOverAt
}

/** Whoever leads its team now, who may not be the one who registered it, or else its solo player. */
export async function leaderIdOf(db: Db, { teamId, registeredBy }: Entry): Promise<Id<'user'> | null> {
  if (!teamId) return registeredBy
  const team = await getTeam(db, teamId)
  return team.leaderId
}

export async function getEntry(db: Db, id: Id<'entry'>): Promise<Entry> {
  return foundRow(await db.select().from(entries).where(eq(entries.id, id)), 'entry')
}

/** Seats taken in each tournament: confirmed entries and unexpired holds. */
export async function countSeats(db: Db, ids: Id<'tournament'>[], now: Date) {
  const rows = await db
    .select({
      id: entries.tournamentId,
      slotsTaken: howMany(eq(entries.entersAt, 1)),
      wildCardsTaken: howMany(eq(entries.wildCard, true)),
    })
    .from(entries)
    .where(and(inArray(entries.tournamentId, ids), seated(now)))
    .groupBy(entries.tournamentId)
  return new Map(rows.map(({ id, ...seats }) => [id, seats]))
}

/** The place of each of these waitlisted entries in its line, from 1. */
export async function placesInLine(db: Db, entryIds: Id<'entry'>[]): Promise<Map<Id<'entry'>, number>> {
  if (entryIds.length === 0) return new Map()
  const ahead = alias(entries, 'ahead')
  const inSameLine = and(
    eq(ahead.tournamentId, entries.tournamentId),
    eq(ahead.status, 'waitlisted'),
    eq(ahead.wildCard, entries.wildCard),
  )
  const rows = await db
    .select({ id: entries.id, place: count() })
    .from(entries)
    .innerJoin(ahead, and(inSameLine, lte(ahead.sequence, entries.sequence)))
    .where(inArray(entries.id, entryIds))
    .groupBy(entries.id)
  return new Map(rows.map(({ id, place }) => [id, place]))
}

const confirmed = eq(entries.status, 'confirmed')

/** Conditions on `entries`, by the names that the entry list's `only` takes. */
export const ENTRY_FILTERS = {
  pending: and(confirmed, eq(entries.pending, true)),
  /** Leaves out invited teams, which have no account to check in with, and those that join at a later stage. */
  not_checked_in: and(confirmed, isNull(entries.checkedInAt), isNotNull(entries.registeredBy), eq(entries.entersAt, 1)),
  invited: isNull(entries.registeredBy),
  wild_card: eq(entries.wildCard, true),
}

/** Invited teams that have no way to their room yet. */
export const withoutPass = and(
  confirmed,
  ENTRY_FILTERS.invited,
  isNull(entries.passSentAt),
  isNull(entries.passOpenedAt),
)

/** A tournament's entries that meet a condition, in the order they came. */
export function entriesWhere(db: Db, tournamentId: Id<'tournament'>, which?: SQL): Promise<Entry[]> {
  return db
    .select()
    .from(entries)
    .where(and(eq(entries.tournamentId, tournamentId), which))
    .orderBy(entries.sequence)
}

export const joiningAt = (position: number) => and(confirmed, eq(entries.entersAt, position))

export const nameContains = (search: string) =>
  or(
    like(entries.searchName, `%${escapeLike(foldName(search))}%`),
    like(entries.nameKey, `%${escapeLike(plainName(search))}%`),
  )

/** The entries that bear a player's own name and picture. In a game without teams, a side has no `teamId` either. */
export function soloEntriesOf(userId: Id<'user'>): SQL {
  const isSolo = sql`(select mode = 'solo' from ${tournaments} where ${tournaments}.id = ${entries}.tournament_id)`
  return sql`${and(eq(entries.registeredBy, userId), isSolo)}`
}

/** The player whose name a solo entry bears. Log lines note them, so that deleting the account can erase the name. */
export const personNamedBy = ({ teamId, registeredBy }: Entry) => (teamId ? null : registeredBy)

type Listing = Parsed<'GET /tournaments/:id/entries', 'query'>

export async function listEntries(
  db: Db,
  tournamentId: Id<'tournament'>,
  { status, only, search, limit, cursor = 0 }: Listing,
  now: Date,
) {
  const where = and(
    eq(entries.tournamentId, tournamentId),
    notLapsed(now),
    status && eq(entries.status, status),
    only && ENTRY_FILTERS[only],
    search ? nameContains(search) : undefined,
  )
  const page = db
    .select()
    .from(entries)
    .where(and(where, gt(entries.sequence, cursor)))
    .orderBy(entries.sequence)
    .limit(limit + 1)
  const [total, rows] = await Promise.all([db.$count(entries, where), page])
  return { ...pageOf(rows, limit, (last) => last.sequence), total }
}

const playedBy = (db: Db, userId: OrPlaceholder<Id<'user'>>) =>
  db.select({ id: lineups.entryId }).from(lineups).where(eq(lineups.userId, userId))

const ownEntryIds = (db: Db, userId: OrPlaceholder<Id<'user'>>) =>
  playedBy(db, userId).unionAll(db.select({ id: entries.id }).from(entries).where(eq(entries.registeredBy, userId)))

/** A condition on `entries`: registered by this player, or with them in the line-up. */
export function involvesPlayer(db: Db, userId: OrPlaceholder<Id<'user'>>): SQL {
  return sql`${entries.id} in ${ownEntryIds(db, userId)}`
}

/** The same, or else their team's entry in a tournament that is not over, which the bench and a new leader see too. */
export function involvesPlayerOrTeam(db: Db, userId: OrPlaceholder<Id<'user'>>): SQL {
  const ofTeam = db
    .select({ id: entries.id })
    .from(teamMembers)
    .innerJoin(entries, eq(entries.teamId, teamMembers.teamId))
    .innerJoin(tournaments, eq(tournaments.id, entries.tournamentId))
    .where(and(eq(teamMembers.userId, userId), unfinished))
  return sql`${entries.id} in ${ownEntryIds(db, userId).unionAll(ofTeam)}`
}

const withTournament = (db: Db) =>
  db
    .select({ entry: entries, tournament: tournaments })
    .from(entries)
    .innerJoin(tournaments, eq(tournaments.id, entries.tournamentId))

/** Entries in tournaments that are not over, even lapsed ones. Sorted, so that callers lock tournaments in one order. */
export function unfinishedEntries(db: Db, whose: SQL) {
  return withTournament(db).where(and(whose, unfinished)).orderBy(tournaments.id)
}

/** An entry that has a seat, or waits for one, in a tournament that is not over. */
export async function findRunningEntry(db: Db, whose: SQL, now: Date) {
  const found = await unfinishedEntries(db, whose)
  return found.find(({ entry }) => isRunning(entry, now))
}

const readOwnEntries = prepared('own entries', (db) => {
  const tournamentId = sql.placeholder('tournamentId')
  const cursor = sql.placeholder('cursor')
  return db
    .select({ entry: entries, tournament: hostedColumns })
    .from(entries)
    .innerJoin(tournaments, eq(tournaments.id, entries.tournamentId))
    .innerJoin(organizations, eq(organizations.id, tournaments.organizationId))
    .where(
      and(
        involvesPlayerOrTeam(db, sql.placeholder('userId')),
        notLapsed(sql.placeholder('now')),
        or(sql`${tournamentId}::uuid is null`, eq(entries.tournamentId, tournamentId)),
        or(sql`${sql.placeholder('withFinished')}::boolean`, unfinished),
        or(sql`${cursor}::int is null`, lt(entries.sequence, cursor)),
      ),
    )
    .orderBy(desc(entries.sequence))
    .limit(sql.placeholder('rows'))
})

export async function entriesOf(db: Db, userId: Id<'user'>, query: Parsed<'GET /entries', 'query'>, now: Date) {
  const { tournamentId = null, only, limit, cursor } = query
  const filters = { tournamentId, withFinished: !only, cursor: cursor || null }
  const rows = await readOwnEntries(db, { ...filters, userId, now, rows: limit + 1 })
  return pageOf(rows, limit, (last) => last.entry.sequence)
}

const readLineups = prepared('lineups', (db) =>
  db.select().from(lineups).where(inList(lineups.entryId, 'entryIds')).orderBy(lineups.position),
)

export function lineupsOf(db: Db, entryIds: Id<'entry'>[]) {
  return readLineups(db, { entryIds })
}

export type LineupPlace = typeof lineups.$inferSelect
export type LineupPlayer = Pick<LineupPlace, 'userId' | 'gameUid' | 'inGameName'>

/** Leaves out the typed players who have not claimed their places. */
export function withAccountsOnly<Player extends Pick<LineupPlayer, 'userId'>>(players: Player[]) {
  return players.filter((player): player is Player & { userId: Id<'user'> } => player.userId !== null)
}

export const accountIdsOf = (players: Pick<LineupPlayer, 'userId'>[]) =>
  withAccountsOnly(players).map(({ userId }) => userId)

/** A condition on `lineups`: one of `players`, by account or by UID. */
export function isOneOf(players: LineupPlayer[]): SQL | undefined {
  const uids = players.map(({ gameUid }) => gameUid)
  return or(inArray(lineups.userId, accountIdsOf(players)), inArray(lineups.gameUid, uids))
}

export function isSamePlayer(player: LineupPlayer, other: { userId: Id<'user'> | null; gameUid: string | null }) {
  return player.gameUid === other.gameUid || (player.userId !== null && player.userId === other.userId)
}

/** One of `players` who, by account or by UID, already plays for another entry of the tournament. */
export async function findClash(db: Db, entry: Pick<Entry, 'id' | 'tournamentId'>, players: LineupPlayer[]) {
  const taken = await db
    .select()
    .from(lineups)
    .where(
      and(
        eq(lineups.tournamentId, entry.tournamentId),
        sql`${lineups.active}`,
        ne(lineups.entryId, entry.id),
        isOneOf(players),
      ),
    )
  return players.find((player) => taken.some((other) => isSamePlayer(player, other)))
}

/** The entry that this team, or this solo player, already has in the tournament. */
export async function findExistingEntry(db: Db, entrant: Pick<Entry, 'tournamentId' | 'teamId' | 'registeredBy'>) {
  const { tournamentId, teamId, registeredBy } = entrant
  const same = teamId ? eq(entries.teamId, teamId) : sql`${entries.registeredBy} = ${registeredBy}`
  const [entry] = await db
    .select()
    .from(entries)
    .where(and(eq(entries.tournamentId, tournamentId), same, stillEntered))
  return entry
}
