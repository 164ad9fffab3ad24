import { eq, inArray, sql } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { logChange } from '#hosting/organizations/index.ts'
import type { Tournament } from '#hosting/tournaments/index.ts'
import { notifyEach } from '#people/notifications/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { msg, type Words } from '#rules/messages.ts'
import { balancePrizes } from '#rules/prize-balance.ts'
import { prizeKey, titleOf } from '#rules/prizes.ts'
import { describeChange, newsFor, type Outcome } from './news.ts'
import { countPayouts, type Payout } from './queries.ts'
import { type Recipient, recipientsOf } from './recipients.ts'
import { payouts, prizeWinners } from './tables.ts'
import { type Choices, decideWinners, type Winner } from './winners.ts'

const keyOf = (row: Winner | Payout) => prizeKey(titleOf(row))
const sumOf = (amounts: number[]) => amounts.reduce((sum, amount) => sum + amount, 0)

/** A new payout takes over the UPI ids that its payee has given, and an open complaint that nothing was sent. */
function carriedOver({ payeeId, payouts }: Recipient) {
  const own = payouts.filter((payout) => payeeId && payout.payeeId === payeeId)
  const withUpiId = own.findLast(({ sealedUpiId }) => sealedUpiId)
  const complaint = own.find(({ sentAt, status }) => !sentAt && status === 'disputed')
  return {
    sealedUpiId: withUpiId?.sealedUpiId ?? null,
    sealedEarlierUpiIds: withUpiId?.sealedEarlierUpiIds ?? null,
    status: complaint?.status ?? 'owed',
    disputedBecause: complaint?.disputedBecause ?? null,
  }
}

/** A PAN is the person's, so it follows them to any prize of the tournament: from their team's to their own, say. */
function panOf({ payeeId }: Recipient, ofTournament: Payout[]) {
  const asked = ofTournament.find((payout) => payeeId && payout.payeeId === payeeId && payout.panAskedAt)
  return { panAskedAt: asked?.panAskedAt ?? null, sealedPan: asked?.sealedPan ?? null }
}

/**
 * What has to change in one recipient's payouts. One that is unsent and differs is replaced, not edited, so that a
 * transfer of the earlier amount cannot be recorded against it.
 */
function planPayouts(recipient: Recipient, ofTournament: Payout[]) {
  const { payeeId, holds } = recipient
  const unsent = recipient.payouts.filter(({ sentAt }) => !sentAt)
  const sent = recipient.payouts.filter(({ sentAt }) => sentAt)
  const { debts, credits } = balancePrizes(
    holds.map((winner) => ({ ...titleOf(winner), amount: winner.amount, winner })),
    sent.map((payout) => ({
      ...titleOf(payout),
      amount: payout.gross,
      disputed: payout.status === 'disputed',
      payout,
    })),
  )
  const due = debts.map(({ prize: { winner }, owed }) => ({
    ...winner,
    ...carriedOver(recipient),
    ...panOf(recipient, ofTournament),
    payeeId,
    gross: owed,
    paidBefore: winner.amount - owed,
  }))
  const isAlike = (payout: Payout, debt: (typeof due)[number]) =>
    keyOf(payout) === keyOf(debt) &&
    payout.shared === debt.shared &&
    payout.gross === debt.gross &&
    payout.paidBefore === debt.paidBefore &&
    payout.payeeId === debt.payeeId
  const added = due.filter((debt) => !unsent.some((payout) => isAlike(payout, debt)))
  const outcome: Outcome = {
    recipient,
    added,
    sent: sumOf(sent.map(({ gross }) => gross)),
    disputed: sumOf(sent.filter(({ status }) => status === 'disputed').map(({ gross }) => gross)),
    owed: sumOf(debts.map(({ owed }) => owed)),
    overpaid: sumOf(credits.map(({ overpaid }) => overpaid)),
  }
  return {
    outcome,
    added,
    dropped: unsent.filter((payout) => !due.some((debt) => isAlike(payout, debt))),
    marked: credits.map(({ transfer, overpaid, superseded }) => ({ ...transfer.payout, overpaid, superseded })),
  }
}

async function planAwards(db: Db, tournament: Tournament, winners: Winner[]) {
  const recipients = await recipientsOf(db, tournament, winners)
  const ofTournament = recipients.flatMap((recipient) => recipient.payouts)
  return recipients.map((recipient) => planPayouts(recipient, ofTournament))
}

/** How a finish with these choices would differ from the one before it, a sentence or two for each recipient. */
export async function describeAwards(db: Db, tournament: Tournament, choices: Choices): Promise<Words[]> {
  const plans = await planAwards(db, tournament, await decideWinners(db, tournament, choices))
  return plans.flatMap(({ outcome }) => describeChange(outcome) ?? [])
}

/** Makes `winners` the holders of the prizes, and brings the payouts into line. */
async function storeWinners(ctx: Context, tx: Tx, tournament: Tournament, winners: Winner[]): Promise<Outcome[]> {
  const plans = await planAwards(tx, tournament, winners)
  await tx.delete(prizeWinners).where(eq(prizeWinners.tournamentId, tournament.id))
  if (winners.length > 0) await tx.insert(prizeWinners).values(winners)

  const droppedIds = plans.flatMap(({ dropped }) => dropped.map(({ id }) => id))
  await tx.delete(payouts).where(inArray(payouts.id, droppedIds))
  const added = plans.flatMap((plan) => plan.added.map((payout) => ({ ...payout, createdAt: ctx.clock() })))
  if (added.length > 0) await tx.insert(payouts).values(added)
  const marked = plans.flatMap((plan) => plan.marked)
  if (marked.length > 0) {
    const marks = {
      overpaid: sql`excluded.overpaid`,
      superseded: sql`excluded.superseded`,
      playerId: sql`excluded.player_id`,
    }
    await tx.insert(payouts).values(marked).onConflictDoUpdate({ target: payouts.id, set: marks })
  }
  return plans.map(({ outcome }) => outcome)
}

/** Needs the tournament's lock. Only those whose prizes have changed since an earlier finish are told. */
export async function awardPrizes(ctx: Context, tx: Tx, tournament: Tournament, choices: Choices): Promise<void> {
  const outcomes = await storeWinners(ctx, tx, tournament, await decideWinners(tx, tournament, choices))
  await tellWinners(ctx, tx, tournament, outcomes)
  const changed = outcomes.filter(describeChange)
  if (tournament.reopenings.length > 0 && changed.length > 0) {
    await logChange(
      ctx,
      tx,
      tournament,
      msg('Changed the prizes of {count, plural, one {# winner} other {# winners}}', { count: changed.length }),
    )
  }
}

/** For a reopened tournament that is being cancelled. Needs its lock. */
export async function withdrawPrizes(ctx: Context, tx: Tx, tournament: Tournament): Promise<void> {
  const { sent } = await countPayouts(tx, tournament.id)
  if (sent > 0) throw new Refusal('cancel_after_prizes')
  await tellWinners(ctx, tx, tournament, await storeWinners(ctx, tx, tournament, []))
}

async function tellWinners(ctx: Context, tx: Tx, tournament: Tournament, outcomes: Outcome[]): Promise<void> {
  const news = outcomes.flatMap((outcome) => newsFor(tournament, outcome))
  await notifyEach(ctx, tx, news)
}
