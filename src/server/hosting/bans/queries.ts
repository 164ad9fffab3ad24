import {
  and,
  arrayContains,
  arrayOverlaps,
  desc,
  eq,
  exists,
  gt,
  inArray,
  isNull,
  ne,
  or,
  type SQL,
  sql,
} from 'drizzle-orm'
import type { Db, Tx } from '#platform/db/db.ts'
import { foundRow } from '#platform/db/rows.ts'
import { banCovers } from '#rules/bans.ts'
import type { Id } from '#rules/ids.ts'
import type { Words } from '#rules/messages.ts'
import { foldName } from '#rules/names.ts'
import { isScrim } from '#rules/scrims.ts'
import { type Tournament, tournaments, unfinished } from '../tournaments/index.ts'
import { accountSubject } from './subjects.ts'
import { bans } from './tables.ts'

export type Ban = typeof bans.$inferSelect

export const reasonOf = (ban: Ban): Words => ban.reasonWords ?? ban.reason

export async function getBan(db: Db, id: Id<'ban'>): Promise<Ban> {
  return foundRow(await db.select().from(bans).where(eq(bans.id, id)), 'ban')
}

export const presentTerms = (ban: Ban) => ({ ...ban, _id: ban.id, reason: reasonOf(ban), endsAt: ban.until })

/** A condition on `bans`. One from a single tournament holds while that runs. */
export function inForce(db: Db, now: Date): SQL | undefined {
  const itsTournamentRuns = exists(
    db
      .select({ id: tournaments.id })
      .from(tournaments)
      .where(and(eq(tournaments.id, bans.tournamentId), unfinished)),
  )
  return and(
    isNull(bans.ending),
    or(isNull(bans.until), gt(bans.until, now)),
    or(ne(bans.scope, 'tournament'), itsTournamentRuns),
  )
}

/** Those that end last come first. With `subjects`, only those that follow one of them. */
export function bansInForce(db: Db, id: Id<'organization'>, now: Date, subjects?: string[]): Promise<Ban[]> {
  if (subjects?.length === 0) return Promise.resolve([])
  return db
    .select()
    .from(bans)
    .where(and(eq(bans.organizationId, id), inForce(db, now), subjects && arrayOverlaps(bans.subjects, subjects)))
    .orderBy(desc(bans.until))
}

export type BanFinder = (subjects: string[]) => Ban | undefined

/** Finds the first of `among` that follows any of the subjects. */
export function banFinder(among: Ban[]): BanFinder {
  const indexBySubject = new Map<string, number>()
  for (const [index, ban] of among.entries()) {
    for (const subject of ban.subjects) if (!indexBySubject.has(subject)) indexBySubject.set(subject, index)
  }
  return (subjects) => among[Math.min(...subjects.map((subject) => indexBySubject.get(subject) ?? Infinity))]
}

/** One query, for any number of questions about who is banned from a tournament. `subjects` narrows what it reads. */
export async function bansFrom(db: Db, tournament: Tournament, now: Date, subjects?: string[]): Promise<BanFinder> {
  const found = await bansInForce(db, tournament.organizationId, now, subjects)
  return banFinder(found.filter((ban) => banCovers(ban, tournament)))
}

/**
 * For entries that turn out to have played. A ban by the staff stands. The scheduler tells the players, since giving
 * back their reserved slot needs locks that come before this tournament's.
 */
export async function liftNoShowBans(tx: Tx, tournament: Tournament, entryIds: Id<'entry'>[]): Promise<void> {
  if (!isScrim(tournament)) return
  await tx
    .update(bans)
    .set({ ending: 'played', tellEndAt: bans.createdAt })
    .where(and(inArray(bans.entryId, entryIds), eq(bans.byStaff, false), isNull(bans.ending)))
}

const DELETED_NAME = 'Deleted player'

/** A ban in force keeps its UIDs, or deleting the account would lift it. */
export async function eraseFromBans(tx: Tx, userId: Id<'user'>): Promise<void> {
  const subject = accountSubject(userId)
  await tx
    .update(bans)
    .set({ subjects: sql`array_remove(${bans.subjects}, ${subject})` })
    .where(arrayContains(bans.subjects, [subject]))
  await tx
    .update(bans)
    .set({ name: DELETED_NAME, searchName: foldName(DELETED_NAME), aboutId: null })
    .where(eq(bans.aboutId, userId))
}
