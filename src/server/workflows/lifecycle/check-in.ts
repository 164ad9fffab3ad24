import { and, eq, isNotNull, isNull, lte, sql } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import {
  ENTRY_FILTERS,
  type Entry,
  endEntries,
  entries,
  entriesWhere,
  getEntry,
  invalidatePasses,
  notifyEntrants,
  offerAndCountFreeSeats,
  personNamedBy,
} from '#hosting/entries/index.ts'
import { logChange, staffIds } from '#hosting/organizations/index.ts'
import {
  invalidatePages,
  lockRunningTournament,
  lockTournament,
  reachMilestone,
  type Tournament,
  tournaments,
  unfinished,
} from '#hosting/tournaments/index.ts'
import { orders, paidSeats, refundByTerms } from '#money/payments/index.ts'
import { notifyEach } from '#people/notifications/index.ts'
import { type Context, secondsAfter } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import type { Task } from '#platform/scheduler.ts'
import { checkInWindow } from '#rules/check-in.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { formatMoney } from '#rules/money.ts'
import { receiptPath, tournamentPath } from '#rules/paths.ts'

function withCheckInDue({ db, clock }: Context) {
  const { startsAt, checkInOpens, checkInCloses, checkInCalledAt } = tournaments
  const minutesAhead = sql`case when ${isNull(checkInCalledAt)} then ${checkInOpens} else ${checkInCloses} end`
  const nextStepAt = sql`${startsAt} - make_interval(mins => ${minutesAhead})`
  const stillToClose = and(
    isNotNull(checkInOpens),
    isNull(tournaments.noShowsReleasedAt),
    isNull(tournaments.drawnAt),
    isNotNull(tournaments.publishedAt),
    unfinished,
  )
  return db
    .select({ id: tournaments.id })
    .from(tournaments)
    .where(and(stillToClose, lte(nextStepAt, clock().toISOString())))
}

/** Calls entries to check in when that opens, and frees the seats of the rest when it closes. */
export const runCheckIns: Task = {
  name: 'check-in',
  due: withCheckInDue,
  async run(ctx) {
    const due = await withCheckInDue(ctx)
    for (const { id } of due) {
      await ctx.db.transact(async (tx) => {
        const tournament = await lockTournament(tx, id)
        await runCheckIn(ctx, tx, tournament)
      })
    }
  },
}

/** Does what is due by the clock, once. Needs the tournament's lock. */
export async function runCheckIn(ctx: Context, tx: Tx, tournament: Tournament): Promise<void> {
  const { id } = tournament
  const window = checkInWindow(tournament)
  const now = ctx.clock()
  if (!window || now < window.opensAt) return
  if (tournament.drawnAt || tournament.cancelledAt || tournament.noShowsReleasedAt) return
  const news = { kind: 'entry', path: tournamentPath(id) } as const
  if (now < window.closesAt) {
    if (tournament.checkInCalledAt) return
    const minutes = Math.ceil((window.closesAt.getTime() - now.getTime()) / 60_000)
    const notCheckedIn = await entriesWhere(tx, id, ENTRY_FILTERS.not_checked_in)
    await notifyEntrants(ctx, tx, notCheckedIn, (entry) => ({
      ...news,
      subject: msg('Check in for {tournament}', { tournament: tournament.name }),
      text: msg(
        'Check {entry} in for {tournament} within {minutes, plural, one {# minute} other {# minutes}}, or its slot goes to the waiting list',
        { entry: entry.name, tournament: tournament.name, minutes },
      ),
    }))
    return reachMilestone(tx, id, 'checkInCalledAt', now)
  }
  const absent = await endEntries(tx, id, ENTRY_FILTERS.not_checked_in, 'withdrawn', 'no_show')
  await notifyEntrants(ctx, tx, absent, (entry) => ({
    ...news,
    subject: msg('Your slot in {tournament} is gone', { tournament: tournament.name }),
    text: msg('{entry} did not check in for {tournament}, so its slot is gone', {
      entry: entry.name,
      tournament: tournament.name,
    }),
  }))
  const absentIds = new Set(absent.map((entry) => entry.id))
  const paid = await paidSeats(tx, eq(orders.tournamentId, id))
  const seats = paid.filter(({ order }) => absentIds.has(order.entryId))
  // As if they had withdrawn in the last moment of check-in, however late this runs.
  const kept = await refundByTerms(ctx, tx, tournament, 'no_show', seats, secondsAfter(window.closesAt, -1))
  await notifyEach(
    ctx,
    tx,
    kept.map(({ order, payment }) => ({
      userId: order.userId,
      kind: 'refund',
      text: msg('Your entry did not check in for {tournament}, so by the refund terms its {amount} is not refunded', {
        tournament: tournament.name,
        amount: formatMoney(payment.amount),
      }),
      path: receiptPath(payment.gatewayPaymentId),
    })),
  )
  await offerAndCountFreeSeats(ctx, tx, tournament)
  await reachMilestone(tx, id, 'noShowsReleasedAt', now)
  // The clock closed it, even where an organizer's draw is what ran this.
  const asSite = { ...ctx, actorId: undefined }
  await logChange(
    asSite,
    tx,
    tournament,
    msg('Closed check-in, which freed {count, plural, one {# slot} other {# slots}}', { count: absent.length }),
  )
  await invalidatePages(ctx, tx, id, 'schedule')
}

export function checkIn(ctx: Context, userId: Id<'user'>, id: Id<'entry'>): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const { tournamentId } = await getEntry(tx, id)
    const tournament = await lockRunningTournament(tx, tournamentId)
    const entry = await getEntry(tx, id)
    if (entry.status !== 'confirmed') throw new Refusal('entry_over')
    if (entry.checkedInAt) return
    if (!entry.registeredBy) throw new Refusal('no_check_in')
    const admins = await staffIds(tx, tournament.organizationId)
    const byStaff = admins.includes(userId)
    await checkInLocked(ctx, tx, tournament, entry, { mayBeEarly: byStaff })
    if (byStaff)
      await logChange(ctx, tx, tournament, msg('Checked {entry} in', { entry: entry.name }), personNamedBy(entry))
  })
}

/** Checks a confirmed entry in, once. Needs the tournament's lock. */
export async function checkInLocked(
  ctx: Context,
  tx: Tx,
  tournament: Tournament,
  entry: Entry,
  { mayBeEarly = false } = {},
): Promise<void> {
  const window = checkInWindow(tournament)
  const now = ctx.clock()
  if (entry.checkedInAt) return
  if (!window || entry.entersAt > 1) throw new Refusal('no_check_in')
  if (tournament.drawnAt || now >= window.closesAt) throw new Refusal('check_in_closed')
  if (!mayBeEarly && now < window.opensAt) throw new Refusal('check_in_not_open')
  await tx.update(entries).set({ checkedInAt: now }).where(eq(entries.id, entry.id))
  await invalidatePasses(ctx, tx, [entry])
}
