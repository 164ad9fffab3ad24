import { and, eq, lte } from 'drizzle-orm'
import { staffIds } from '#hosting/organizations/index.ts'
import { type Ladder, ladders, lockLadderWhere, readRoster, tierWeeks } from '#hosting/tiers/index.ts'
import { notify } from '#people/notifications/index.ts'
import { type Context, secondsAfter } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import type { Task } from '#platform/scheduler.ts'
import { daysAfter, endOfWeek } from '#play/seasons/index.ts'
import { GAMES } from '#rules/games.ts'
import { dayOf, msg, type Words } from '#rules/messages.ts'
import { manageTiersPath } from '#rules/paths.ts'
import { findDifference, versionOf } from './difference.ts'
import { closeOpenWeek, isOpenWeekOver, recordKey } from './moves.ts'
import { latestRecord, lobbiesOfWeek } from './week.ts'

const RETRY_SECONDS = 60
/** A table changes by a result, a ruling, a cancellation or a merge. Looking again catches them all. */
const LOOK_AGAIN_SECONDS = 600
const WATCHED_DAYS = 14
/** After the end of a week, by when its last lobby is normally finished. */
const OVERDUE_SECONDS = 86_400

const isDue = ({ clock }: Context) => lte(ladders.dueAt, clock())
const dueLadders = (ctx: Context) => ctx.db.select({ id: ladders.id }).from(ladders).where(isDue(ctx))

/** Closes each week that is over, or reminds the staff to, and tells them when a closed one no longer adds up. */
export const watchLadders: Task = {
  name: 'moving teams between tiers',
  due: dueLadders,
  async run(ctx) {
    const due = await dueLadders(ctx)
    for (const { id } of due) {
      const stillDue = and(eq(ladders.id, id), isDue(ctx))
      try {
        await ctx.db.transact(async (tx) => {
          // Another process may have been first.
          const ladder = await lockLadderWhere(tx, stillDue)
          if (!ladder) return
          const dueAt = await takeStep(ctx, tx, ladder)
          await tx.update(ladders).set({ dueAt }).where(eq(ladders.id, id))
        })
      } catch (err) {
        ctx.log.error({ err, ladderId: id }, 'a week of tiers could not be looked at')
        const dueAt = secondsAfter(ctx.clock(), RETRY_SECONDS)
        await ctx.db.update(ladders).set({ dueAt }).where(stillDue)
      }
    }
  },
}

/** Gives when to look next. */
async function takeStep(ctx: Context, tx: Tx, ladder: Ladder): Promise<Date> {
  const now = ctx.clock()
  const weekEnd = endOfWeek(ladder.openWeek, ladder.timeZone)
  const soon = secondsAfter(now, LOOK_AGAIN_SECONDS)
  if (!isOpenWeekOver(ladder, now)) {
    const isWatching = await tellOfDifference(ctx, tx, ladder)
    return isWatching && soon < weekEnd ? soon : weekEnd
  }

  const ofWeek = await lobbiesOfWeek(tx, ladder, ladder.openWeek)
  // A lobby cannot be finished while a dispute is open.
  const unfinished = ofWeek.find(({ completedAt }) => !completedAt)
  const hasResults = ofWeek.some(({ firstResultAt }) => firstResultAt)
  if (!unfinished && (ladder.isAutomatic || !hasResults)) {
    await closeOpenWeek(ctx, tx, ladder, ofWeek)
    return now
  }
  const isOverdue = now >= secondsAfter(weekEnd, OVERDUE_SECONDS)
  if (unfinished && !isOverdue) return secondsAfter(now, RETRY_SECONDS)
  // After a reminder the ladder is looked at every so often, and the staff may have heard only that the moves wait.
  const lastLook = secondsAfter(ladder.dueAt, -LOOK_AGAIN_SECONDS)
  const hasBecomeReady = !unfinished && ofWeek.some(({ completedAt }) => completedAt && completedAt > lastLook)
  if (hasBecomeReady || ladder.remindedWeek !== ladder.openWeek) await remind(ctx, tx, ladder, unfinished?.name)
  await tellOfDifference(ctx, tx, ladder)
  return soon
}

async function tellStaff(ctx: Context, tx: Tx, { organizationId, game }: Ladder, text: Words): Promise<void> {
  const admins = await staffIds(tx, organizationId)
  await notify(ctx, tx, admins, { kind: 'staff', text, subject: text, path: manageTiersPath(organizationId, game) })
}

async function remind(ctx: Context, tx: Tx, ladder: Ladder, unfinishedLobby?: string): Promise<void> {
  const { id, openWeek } = ladder
  await tx.update(ladders).set({ remindedWeek: openWeek }).where(eq(ladders.id, id))
  const game = GAMES[ladder.game].name
  const week = dayOf(openWeek)
  const text = unfinishedLobby
    ? msg('The moves in your {game} tiers for the week of {week} are waiting, since {lobby} is not finished', {
        game,
        week,
        lobby: unfinishedLobby,
      })
    : msg('The moves in your {game} tiers for the week of {week} are ready for you to confirm', { game, week })
  await tellStaff(ctx, tx, ladder, text)
}

/** Once for each difference. Says whether there is a week to go on watching. */
async function tellOfDifference(ctx: Context, tx: Tx, ladder: Ladder): Promise<boolean> {
  const record = await latestRecord(tx, ladder)
  if (!record || record.wasSkipped || daysAfter(record.monday, WATCHED_DAYS) < ladder.openWeek) return false
  const { changes } = await findDifference(tx, ladder, await readRoster(tx, ladder), record)
  const toldDifference = versionOf(record.monday, changes)
  if (changes.length === 0 || toldDifference === record.toldDifference) return true
  await tx.update(tierWeeks).set({ toldDifference }).where(recordKey(record))
  const text = msg('The week of {day} now gives other moves in your {game} tiers. You can apply the difference', {
    day: dayOf(record.monday),
    game: GAMES[ladder.game].name,
  })
  await tellStaff(ctx, tx, ladder, text)
  return true
}
