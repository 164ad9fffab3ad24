import { and, eq, inArray, sql } from 'drizzle-orm'
import type { PgUpdateSetSource } from 'drizzle-orm/pg-core'
import { getTournament } from '#hosting/tournaments/index.ts'
import { notify } from '#people/notifications/index.ts'
import { type Context, secondsAfter } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import {
  type Gateway,
  GatewayError,
  type GatewayRefund,
  gatewaySaid,
  isFinalRefusal,
  noneIfUnknown,
} from '#platform/gateway/gateway.ts'
import { msg, type Words } from '#rules/messages.ts'
import { formatMoney } from '#rules/money.ts'
import { receiptPath } from '#rules/paths.ts'
import { raiseAlarm } from './alarm.ts'
import { gatewayOf, orderOfPayment, type Refund, restOf } from './queries.ts'
import { bookSentPart, coverRefund } from './refund-cover.ts'
import { failingWith, NOT_FAILING } from './refund-failure.ts'
import { waitForBalance } from './short-balance.ts'
import { refunds } from './tables.ts'

/** `dealt with` leaves nothing to record. */
type Answer = GatewayRefund | 'waits for a chargeback' | 'covered' | 'short balance' | 'dealt with'

/** What is left to send, after the part that the gateway has sent. */
type Rest = Pick<Refund, 'amount' | 'sentEarlier'>

const HOUR = 3600
/** Waits double from 2 seconds, so this is about a quarter of an hour of trouble. The tries go on after it. */
const TRIES_BEFORE_ALERT = 10
const OVERDUE_DAYS = 14
const UNDELIVERED = msg('The gateway could not deliver the refund')

/** Asks the gateway for a queued refund, or how a pending one stands. Throws if the gateway could not be heard. */
export async function advanceRefund(ctx: Context, refund: Refund): Promise<Answer> {
  const answer = await askGateway(ctx, refund).catch(async (error: Error) => {
    await ctx.db.transact((tx) => postponeRefund(ctx, tx, refund, error.message))
    throw error
  })
  if (answer === 'waits for a chargeback') await ctx.db.transact((tx) => awaitChargeback(ctx, tx, refund))
  else if (answer === 'covered') await ctx.db.transact((tx) => endAsCovered(ctx, tx, refund))
  else if (typeof answer === 'object') await ctx.db.transact((tx) => recordAnswer(ctx, tx, refund, answer))
  return answer
}

/**
 * What the gateway has refunded of the payment counts, whoever asked for it: an earlier call whose answer was lost, or
 * the operator in its dashboard. Only the rest is sent. The key covers a call that the gateway is still working on.
 */
async function askGateway(ctx: Context, refund: Refund): Promise<Answer> {
  const { paymentId, amount, paidDirectly, status, gatewayRefundId } = refund
  const order = await orderOfPayment(ctx.db, paymentId)
  const gateway = gatewayOf(ctx, order)
  const all = await gateway.refundsOf(paymentId).catch(noneIfUnknown)
  const notFailed = all.filter((made) => made.status !== 'failed')
  const sent = notFailed.reduce((sum, made) => sum + made.amount, 0)
  const unsent = amount - paidDirectly - sent
  const isToSend = status === 'queued' && unsent > 0
  const covered = isToSend ? await coverRefund(ctx, gateway, order, refund, unsent) : refund.covered
  if (covered === undefined) return 'waits for a chargeback'
  const rest = unsent - covered
  const pending = notFailed.find((made) => made.status === 'pending')
  if (rest <= 0) return pending ?? notFailed[0] ?? 'covered'
  // We follow one refund at the gateway at a time. Of two, the one that we did not follow could fail unseen.
  if (status === 'queued' && pending)
    throw new GatewayError('The rest is sent once an earlier part is no longer pending')
  if (status === 'queued') return sendRefund(ctx, gateway, refund, { amount: rest, sentEarlier: sent })
  const isListed = all.some((made) => made.id === gatewayRefundId)
  const hasFailedPart = notFailed.length < all.length
  if (!isListed || !hasFailedPart) throw new GatewayError('The gateway does not list the refund that it accepted')
  // What is lacking is known only once every part has ended.
  if (pending) return pending
  await ctx.db.transact((tx) => failRefund(ctx, tx, refund, UNDELIVERED, sent))
  return 'dealt with'
}

async function sendRefund(ctx: Context, gateway: Gateway, refund: Refund, rest: Rest): Promise<Answer> {
  const { paymentId, attempt } = refund
  const { amount, sentEarlier } = rest
  // The call is counted first, so that the operator stops the refund either before it or not at all.
  const isStillToSend = await updateIfQueued(ctx, refund, { sentEarlier, openCalls: sql`${refunds.openCalls} + 1` })
  if (!isStillToSend) return 'dealt with'
  try {
    return await gateway.refund({ paymentId, amount, key: `refund-${paymentId}-${attempt}` })
  } catch (error) {
    if (!(error instanceof GatewayError)) throw error
    if (gatewaySaid('short_balance', error)) {
      await ctx.db.transact((tx) => waitForBalance(ctx, tx, refund, amount))
      return 'short balance'
    }
    if (isFinalRefusal(error)) {
      await ctx.db.transact((tx) => failRefund(ctx, tx, refund, error.message))
      return 'dealt with'
    }
    // This call was turned away at the door, which says nothing of earlier ones.
    if (error.answer) await updateIfQueued(ctx, refund, { openCalls: sql`${refunds.openCalls} - 1` })
    throw error
  }
}

async function updateIfQueued(
  { db }: Context,
  { paymentId, attempt }: Refund,
  changes: PgUpdateSetSource<typeof refunds>,
): Promise<boolean> {
  const updated = await db
    .update(refunds)
    .set(changes)
    .where(and(eq(refunds.paymentId, paymentId), eq(refunds.attempt, attempt), eq(refunds.status, 'queued')))
    .returning()
  return updated.length > 0
}

/** Records a webhook's report. One that comes before the answer to our own call is ignored, and polling makes up for it. */
export async function noteRefund(ctx: Context, reported: GatewayRefund): Promise<void> {
  const ofPayment = eq(refunds.paymentId, reported.paymentId)
  // One that waits for the balance may have been made in the dashboard.
  await ctx.db
    .update(refunds)
    .set({ checkAt: ctx.clock() })
    .where(and(ofPayment, eq(refunds.waitsFor, 'balance'), eq(refunds.openCalls, 0)))
  const ours = and(ofPayment, eq(refunds.gatewayRefundId, reported.id))
  const [refund] = await ctx.db.select().from(refunds).where(ours)
  if (!refund || reported.status === 'pending') return
  // Of a refund that was made in several parts at once, only the gateway's list tells how the others have ended.
  const isAllThatIsLeft = reported.amount === restOf(refund)
  await ctx.db.transact(async (tx) => {
    if (isAllThatIsLeft) await recordAnswer(ctx, tx, refund, reported)
    else await updateIfOpen(tx, refund, { checkAt: ctx.clock() })
  })
}

/** Changes a refund, unless it has ended or begun another attempt since it was read. It then waits for no balance. */
async function updateIfOpen(tx: Tx, { paymentId, attempt }: Refund, changes: Partial<Refund>): Promise<boolean> {
  const same = and(eq(refunds.paymentId, paymentId), eq(refunds.attempt, attempt))
  const open = inArray(refunds.status, ['queued', 'pending'])
  const updated = await tx
    .update(refunds)
    .set({ waitsFor: null, ...changes })
    .where(and(same, open))
    .returning()
  return updated.length > 0
}

async function recordAnswer(ctx: Context, tx: Tx, refund: Refund, { id, status, bankReference }: GatewayRefund) {
  if (status === 'failed') return failRefund(ctx, tx, refund, UNDELIVERED)
  const now = ctx.clock()
  const reported = { status, gatewayRefundId: id, bankReference, tries: 0, openCalls: 0, ...NOT_FAILING }
  if (status === 'pending') {
    const age = (now.getTime() - refund.createdAt.getTime()) / 1000
    const failure =
      age > OVERDUE_DAYS * 86_400 ? msg('It is still pending after {days} days', { days: OVERDUE_DAYS }) : null
    await updateIfOpen(tx, refund, {
      ...reported,
      ...failingWith(failure),
      checkAt: secondsAfter(now, Math.min(age + 10, 6 * HOUR)),
    })
    if (failure && !refund.failure) await alertOfFailure(ctx, tx, refund, failure)
    return
  }
  const changed = await updateIfOpen(tx, refund, { ...reported, processedAt: now, checkAt: null })
  if (!changed) return
  const { paymentId } = refund
  const order = await orderOfPayment(tx, paymentId)
  const { tournamentId, userId } = order
  const sent = await bookSentPart(ctx, tx, order, paymentId)
  const amount = sent - refund.paidDirectly
  const { name } = await getTournament(tx, tournamentId)
  const text = msg(
    'Your refund of {amount} for {tournament} has been sent. A bank can take 5 to 7 working days to show it',
    {
      amount: formatMoney(amount),
      tournament: name,
    },
  )
  await notify(ctx, tx, [userId], { kind: 'refund', text, path: receiptPath(paymentId) })
}

/** A change to the chargeback makes it due sooner, and so does one that came while the gateway was asked. */
async function awaitChargeback(ctx: Context, tx: Tx, refund: Refund): Promise<void> {
  const [current] = await tx.select().from(refunds).where(eq(refunds.paymentId, refund.paymentId)).for('update')
  const isDueAgain = current?.checkAt?.getTime() !== refund.checkAt?.getTime()
  if (isDueAgain) return
  await updateIfOpen(tx, refund, { tries: 0, ...NOT_FAILING, checkAt: secondsAfter(ctx.clock(), HOUR) })
}

async function endAsCovered(ctx: Context, tx: Tx, refund: Refund): Promise<void> {
  const ended = { status: 'processed', processedAt: ctx.clock(), tries: 0, ...NOT_FAILING, checkAt: null } as const
  const lastTransfer = refund.directReferences.at(-1)
  const changed = await updateIfOpen(tx, refund, { ...ended, bankReference: lastTransfer })
  if (!changed) return
  const { tournamentId, userId } = await orderOfPayment(tx, refund.paymentId)
  const { name } = await getTournament(tx, tournamentId)
  const givenBack = formatMoney(refund.amount - refund.paidDirectly)
  const text = lastTransfer
    ? msg('Your bank has given you back {amount} for {tournament}, so that part is not refunded', {
        amount: givenBack,
        tournament: name,
      })
    : msg('Your bank has already given you back {amount} for {tournament}, so no refund is sent', {
        amount: givenBack,
        tournament: name,
      })
  await notify(ctx, tx, [userId], { kind: 'refund', text, path: receiptPath(refund.paymentId) })
}

async function failRefund(ctx: Context, tx: Tx, refund: Refund, failure: Words, sentEarlier?: number): Promise<void> {
  const changed = await updateIfOpen(tx, refund, {
    status: 'failed',
    ...failingWith(failure),
    sentEarlier,
    openCalls: 0,
    checkAt: null,
  })
  if (changed) await alertOfFailure(ctx, tx, refund, failure)
}

async function postponeRefund(ctx: Context, tx: Tx, refund: Refund, failure: Words): Promise<void> {
  const tries = refund.tries + 1
  const checkAt = secondsAfter(ctx.clock(), Math.min(2 ** tries, HOUR))
  const changed = await updateIfOpen(tx, refund, { tries, ...failingWith(failure), checkAt })
  if (changed && tries === TRIES_BEFORE_ALERT) await alertOfFailure(ctx, tx, refund, failure)
}

function alertOfFailure(ctx: Context, tx: Tx, { paymentId, amount }: Refund, failure: Words): Promise<void> {
  return raiseAlarm(
    ctx,
    tx,
    msg('A refund needs your attention'),
    msg('The refund of {amount} on {paymentId} is failing. {failure}', {
      amount: formatMoney(amount),
      paymentId,
      failure,
    }),
  )
}
