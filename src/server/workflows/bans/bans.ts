import { and, desc, eq, isNull, or, sql } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import {
  bans,
  bansInForce,
  type Entry,
  entries,
  entriesWhere,
  getEntry,
  isRunning,
  notifyEntrants,
  personNamedBy,
  removeInvitedTeam,
  unfinishedEntries,
} from '#hosting/entries/index.ts'
import { getOrganization, logChange } from '#hosting/organizations/index.ts'
import { lockTournament, ofKind, type Tournament, tournaments } from '#hosting/tournaments/index.ts'
import { type Context, secondsAfter } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { type Paging, pageAt } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { tournamentPath } from '#rules/paths.ts'
import { isScrim } from '#rules/scrims.ts'
import { counted, localTime } from '#rules/words.ts'
import { rejectEntry } from '../withdrawals/index.ts'

type Terms = Parsed<'POST /entries/:id/ban', 'body'>

/** A ban by the staff replaces an earlier one for the same entry. One by the site leaves it, even if it was lifted. */
export async function imposeBan(
  ctx: Context,
  tx: Tx,
  tournament: Tournament,
  entry: Entry,
  { days, reason }: Terms,
): Promise<void> {
  const { id, organizationId, timeZone } = tournament
  const until = secondsAfter(ctx.clock(), days * 86_400)
  if (ctx.actorId) await tx.delete(bans).where(eq(bans.entryId, entry.id))
  const made = await tx
    .insert(bans)
    .values({ entryId: entry.id, organizationId, reason, until, byStaff: Boolean(ctx.actorId) })
    .onConflictDoNothing()
    .returning()
  if (made.length === 0) return
  const organization = await getOrganization(tx, organizationId)
  const subject = `${entry.name} is banned from the scrims of ${organization.name}`
  const text = `${subject} until ${localTime(until, timeZone)}: ${reason}`
  await notifyEntrants(ctx, tx, [entry], () => ({ kind: 'entry', subject, text, path: tournamentPath(id) }))
  await logChange(
    ctx,
    tx,
    tournament,
    `Banned ${entry.name} for ${counted(days, 'day')}: ${reason}`,
    personNamedBy(entry),
  )
  await removeFromOpenLobbies(ctx, tx, organizationId, entry, reason)
}

/** Frees the banned team's seats, and those reserved for it, in the lobbies that have not closed. */
async function removeFromOpenLobbies(
  outer: Context,
  tx: Tx,
  organizationId: Id<'organization'>,
  { teamId, registeredBy }: Entry,
  reason: string,
): Promise<void> {
  const ctx = { ...outer, db: tx }
  const theirs = teamId
    ? or(eq(entries.teamId, teamId), eq(entries.reservedFor, teamId))
    : sql`${entries.registeredBy} = ${registeredBy} and ${entries.teamId} is null`
  const coming = and(
    theirs,
    eq(tournaments.organizationId, organizationId),
    ofKind('scrim'),
    isNull(tournaments.drawnAt),
  )
  const found = await unfinishedEntries(tx, sql`${coming}`)
  for (const { entry: unlocked } of found) {
    const { id, tournamentId } = unlocked
    const { drawnAt, cancelledAt } = await lockTournament(tx, tournamentId)
    const [entry] = await entriesWhere(tx, tournamentId, eq(entries.id, id))
    if (drawnAt || cancelledAt || !entry || !isRunning(entry, ctx.clock())) continue
    if (entry.registeredBy) await rejectEntry(ctx, id, `Banned: ${reason}`)
    else await removeInvitedTeam(ctx, id)
  }
}

export async function bannedTeamIds(db: Db, id: Id<'organization'>, now: Date) {
  const rows = await db
    .select({ teamId: entries.teamId })
    .from(bans)
    .innerJoin(entries, eq(entries.id, bans.entryId))
    .where(bansInForce(id, now))
  return rows.map(({ teamId }) => teamId)
}

export function banEntry(ctx: Context, entryId: Id<'entry'>, terms: Terms): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const entry = await getEntry(tx, entryId)
    const tournament = await lockTournament(tx, entry.tournamentId)
    if (!isScrim(tournament) || !entry.registeredBy) throw new Refusal('scrims_only')
    await imposeBan(ctx, tx, tournament, entry, terms)
  })
}

export function liftBan(ctx: Context, entryId: Id<'entry'>): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const entry = await getEntry(tx, entryId)
    const now = ctx.clock()
    const tournament = await lockTournament(tx, entry.tournamentId)
    const theirs = and(eq(bans.entryId, entryId), bansInForce(tournament.organizationId, now))
    const lifted = await tx.update(bans).set({ until: now }).where(theirs).returning()
    if (lifted.length === 0) throw new Refusal('not_banned')
    const text = `The ban of ${entry.name} after ${tournament.name} is lifted`
    await notifyEntrants(ctx, tx, [entry], () => ({ kind: 'entry', text, path: tournamentPath(tournament.id) }))
    await logChange(ctx, tx, tournament, `Lifted the ban of ${entry.name}`, personNamedBy(entry))
  })
}

export async function listBans({ db, clock }: Context, id: Id<'organization'>, paging: Paging) {
  const listed = db
    .select({ entryId: bans.entryId, name: entries.name, reason: bans.reason, until: bans.until })
    .from(bans)
    .innerJoin(entries, eq(entries.id, bans.entryId))
    .where(bansInForce(id, clock()))
    .orderBy(desc(bans.until), bans.entryId)
  const { rows, nextCursor } = await pageAt(listed, paging)
  return { bans: rows, nextCursor }
}
