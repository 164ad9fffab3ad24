import { and, desc, eq, gte } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import { throttle } from '#platform/throttle/throttle.ts'
import type { Side } from '#rules/duels/duel.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { shownStageName } from '#rules/shown-names.ts'
import { duelMessages, invalidateDuels, notifySides } from '../brackets/index.ts'
import { resultOf } from '../results/index.ts'
import { actOnDuel, type LockedDuel, updateDuel } from './lock-duel.ts'
import { setRefereeCall } from './referee-calls.ts'
import type { Asker } from './viewer.ts'

const MESSAGES_SHOWN = 100
/** For a side, or for the staff, in one duel. */
const MESSAGES = { name: 'duel-messages', most: 30, seconds: 300 }

/** A call about a result is a dispute, so a side has one, within the time to dispute. This one is stored already. */
async function refuseLateCall({ ctx, tx, duel }: LockedDuel, side: Side): Promise<void> {
  if (!duel.matchId || !duel.result) return
  const { postedAt, disputesCloseAt } = await resultOf(tx, duel.matchId)
  if (!postedAt || !disputesCloseAt || ctx.clock() >= disputesCloseAt) throw new Refusal('dispute_too_late')
  const ownCalls = and(eq(duelMessages.duelId, duel.id), eq(duelMessages.side, side), eq(duelMessages.isCall, true))
  const calls = await tx.$count(duelMessages, and(ownCalls, gte(duelMessages.sentAt, postedAt)))
  if (calls > 1) throw new Refusal('already_disputed')
}

export function sendMessage(
  ctx: Context,
  id: Id<'duel'>,
  asker: Asker,
  { text, callsReferee, key }: Parsed<'POST /duels/:id/messages', 'body'>,
): Promise<void> {
  return actOnDuel(ctx, id, asker, async (target, { side, userId }) => {
    const { tx, locked, duel } = target
    if (duel.entryIds.includes(null)) {
      throw new Refusal(duel.status === 'waiting' ? 'duel_not_ready' : 'duel_not_played')
    }
    if (locked.closed && side !== null) throw new Refusal('stage_closed', { stage: shownStageName(locked.stage.name) })
    const isCall = callsReferee && side !== null
    const message = { duelId: id, side, userId, text, isCall, key: key || null, sentAt: ctx.clock() }
    const [sent] = await tx.insert(duelMessages).values(message).onConflictDoNothing().returning()
    if (!sent) return
    await throttle(tx, MESSAGES, `${id} ${side}`, ctx.clock())
    await invalidateDuels(ctx, tx, [duel])
    if (side !== null && isCall) {
      await refuseLateCall(target, side)
      await updateDuel(target, { standsAt: null })
      await setRefereeCall(target, 'called')
    }
    if (side !== null) return
    await notifySides(ctx, tx, locked, [duel], ({ tournament, name }) => ({
      kind: 'announcement',
      text: msg('{tournament}, {duel}: the referee has written to you', { tournament, duel: name }),
    }))
  })
}

/** Oldest first. */
export async function latestMessages(db: Db, duelId: Id<'duel'>) {
  const newest = await db
    .select()
    .from(duelMessages)
    .where(eq(duelMessages.duelId, duelId))
    .orderBy(desc(duelMessages.number))
    .limit(MESSAGES_SHOWN)
  return newest.reverse()
}

export function messagesBy(db: Db, userId: Id<'user'>) {
  const { duelId, text, sentAt } = duelMessages
  return db
    .select({ duelId, text, sentAt })
    .from(duelMessages)
    .where(eq(duelMessages.userId, userId))
    .orderBy(duelMessages.number)
}
