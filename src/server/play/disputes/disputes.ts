import { and, count, eq, getTableColumns, type SQL } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import {
  entries,
  getEntry,
  involvesPlayerOrTeam,
  leaderIdOf,
  lineupsOf,
  notifyEntrants,
  personNamedBy,
} from '#hosting/entries/index.ts'
import { logChange } from '#hosting/organizations/index.ts'
import { invalidatePages, lockRunningTournament, lockTournament } from '#hosting/tournaments/index.ts'
import { notify } from '#people/notifications/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import { foundRow, onlyRow } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { joined, msg } from '#rules/messages.ts'
import { consolePath, matchesPath } from '#rules/paths.ts'
import { shownGroupName, shownMatchName } from '#rules/shown-names.ts'
import { duels, withReferee } from '../brackets/index.ts'
import { groups, reachOf, staffOfGroup } from '../groups/index.ts'
import { getMatch, matches, matchTitle, participantsOf } from '../matches/index.ts'
import { resultOf } from '../results/index.ts'
import { disputes } from './tables.ts'

export function disputesWhere(db: Db, which?: SQL) {
  return db
    .select({
      ...getTableColumns(disputes),
      _id: disputes.id,
      match: matches.name,
      duelId: duels.id,
      groupId: groups.id,
      group: groups.name,
      name: entries.name,
    })
    .from(disputes)
    .innerJoin(matches, eq(matches.id, disputes.matchId))
    .innerJoin(groups, eq(groups.id, matches.groupId))
    .innerJoin(entries, eq(entries.id, disputes.entryId))
    .leftJoin(duels, eq(duels.matchId, matches.id))
    .where(which)
    .orderBy(disputes.createdAt, disputes.id)
}

export const disputesBy = (db: Db, userId: Id<'user'>) => disputesWhere(db, eq(disputes.userId, userId))

export const getDispute = async (db: Db, id: Id<'dispute'>) =>
  foundRow(await disputesWhere(db, eq(disputes.id, id)), 'dispute')

/** `also` is a condition on `matches`. */
export async function countOpenDisputes(db: Db, tournamentId: Id<'tournament'>, also?: SQL): Promise<number> {
  const counts = await db
    .select({ open: count() })
    .from(disputes)
    .innerJoin(matches, eq(matches.id, disputes.matchId))
    .where(and(eq(disputes.tournamentId, tournamentId), eq(disputes.status, 'open'), also))
  return onlyRow(counts).open
}

/** Nobody advances, and no prize is awarded, past a team that is waiting for its answer. */
export async function requireDisputesAnswered(db: Db, tournamentId: Id<'tournament'>): Promise<void> {
  const open = await countOpenDisputes(db, tournamentId)
  if (open > 0) throw new Refusal('disputes_open', { count: open })
  // That is how a team without an account disputes a duel.
  const [called] = await db
    .select({ name: matches.name })
    .from(duels)
    .innerJoin(matches, eq(matches.id, duels.matchId))
    .where(and(eq(duels.tournamentId, tournamentId), withReferee, eq(duels.status, 'done')))
    .limit(1)
  if (called) throw new Refusal('referee_called', { duel: shownMatchName(called.name) })
}

/** A team has one dispute of a result, so it is for those who played and for their captain. */
async function entryToDisputeFor(db: Db, matchId: Id<'match'>, userId: Id<'user'>): Promise<Id<'entry'>> {
  const involved = await participantsOf(db, matchId, involvesPlayerOrTeam(db, userId))
  if (involved.length === 0) throw new Refusal('entrants_only')
  const entryIds = involved.map(({ entryId }) => entryId)
  const places = await lineupsOf(db, entryIds)
  const ownPlace = places.find((place) => place.userId === userId)
  if (ownPlace) return ownPlace.entryId
  for (const entryId of entryIds) {
    const captainId = await leaderIdOf(db, await getEntry(db, entryId))
    if (captainId === userId) return entryId
  }
  throw new Refusal('bench_cannot_dispute')
}

export function raiseDispute(
  ctx: Context,
  userId: Id<'user'>,
  matchId: Id<'match'>,
  input: Parsed<'POST /matches/:id/disputes', 'body'>,
) {
  return ctx.db.transact(async (tx) => {
    const match = await getMatch(tx, matchId)
    const tournament = await lockRunningTournament(tx, match.tournamentId)
    const entryId = await entryToDisputeFor(tx, matchId, userId)
    const { revision, rows, disputesCloseAt } = await resultOf(tx, matchId)
    if (rows.length === 0) throw new Refusal('no_result')
    if (!disputesCloseAt || ctx.clock() >= disputesCloseAt) throw new Refusal('dispute_too_late')
    const [raised] = await tx
      .insert(disputes)
      .values({
        ...input,
        tournamentId: tournament.id,
        matchId,
        revision,
        entryId,
        userId,
        createdAt: ctx.clock(),
      })
      .onConflictDoNothing()
      .returning()
    if (!raised) throw new Refusal('already_disputed')
    const text = msg('{tournament}: a team disputes the result of {match}', {
      tournament: tournament.name,
      match: await matchTitle(tx, match),
    })
    const staff = await staffOfGroup(tx, tournament.organizationId, match.groupId)
    await notify(ctx, tx, staff, { kind: 'staff', text, path: consolePath(tournament.id, 'disputes') })
    await invalidatePages(ctx, tx, tournament.id, 'schedule', [match.groupId])
    return getDispute(tx, raised.id)
  })
}

async function refuseOwnDuel(db: Db, tournamentId: Id<'tournament'>, matchId: Id<'match'>, userId?: Id<'user'>) {
  if (!userId) return
  const { role } = await reachOf(db, { tournamentId }, userId)
  const own = role === 'referee' ? await participantsOf(db, matchId, involvesPlayerOrTeam(db, userId)) : []
  if (own.length > 0) throw new Refusal('own_duel')
}

export function answerDispute(ctx: Context, id: Id<'dispute'>, answer: Parsed<'PUT /disputes/:id/answer', 'body'>) {
  return ctx.db.transact(async (tx) => {
    const { tournamentId } = await getDispute(tx, id)
    const tournament = await lockTournament(tx, tournamentId)
    const { status, entryId, match, matchId, group, groupId } = await getDispute(tx, id)
    if (tournament.headToHead) await refuseOwnDuel(tx, tournamentId, matchId, ctx.actorId)
    if (status !== 'open') throw new Refusal('already_answered')
    await tx.update(disputes).set(answer).where(eq(disputes.id, id))
    const entry = await getEntry(tx, entryId)
    const subject = msg(
      'Your dispute of {match} in {tournament} is {status, select, upheld {upheld} other {dismissed}}',
      { match: shownMatchName(match), tournament: tournament.name, status: answer.status },
    )
    await notifyEntrants(ctx, tx, [entry], () => ({
      kind: 'result',
      subject,
      text: joined([subject, answer.answer], ': '),
      path: matchesPath(tournament.id),
    }))
    await logChange(
      ctx,
      tx,
      tournament,
      msg('The dispute of {team} over {match} of {group} is {status, select, upheld {upheld} other {dismissed}}', {
        team: entry.name,
        match: shownMatchName(match),
        group: shownGroupName(group),
        status: answer.status,
      }),
      personNamedBy(entry),
    )
    await invalidatePages(ctx, tx, tournament.id, 'schedule', [groupId])
    return getDispute(tx, id)
  })
}
