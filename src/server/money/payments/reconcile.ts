import { and, desc, eq, inArray, isNotNull, lte, or, sql } from 'drizzle-orm'
import { getEntry, shownStatus } from '#hosting/entries/index.ts'
import { type Context, secondsAfter } from '#platform/context.ts'
import { gatewaySaid } from '#platform/gateway/gateway.ts'
import type { Rest, Task } from '#platform/scheduler.ts'
import { msg, type Words } from '#rules/messages.ts'
import { inEnglish } from '#rules/reader.ts'
import { sentences } from '#rules/sentences.ts'
import { raiseAlarm } from './alarm.ts'
import { differencesFromGateway } from './differences.ts'
import type { Order } from './queries.ts'
import { advanceRefund } from './refund-progress.ts'
import { settleOrder } from './settle.ts'
import { alertOfShortBalance } from './short-balance.ts'
import { orders, refunds } from './tables.ts'

/** How often an order is checked while it holds a seat. After that, each wait is as long as the order is old. */
export const CHECK_SECONDS = 10
/** A failed payment can turn authorized for three days, and a hold can last one. */
const WATCHED_SECONDS = 5 * 86_400
const LONGEST_WAIT_SECONDS = 86_400
/** A row that a process has claimed is due again after this, which is how work outlives that process. */
const CLAIM_SECONDS = 30
const BATCH = 20
const BACK_OFF_MS = 10_000

export const reconcile: Task = {
  name: 'reconciling',
  due: ({ clock }) => sql`
    select from ${orders} where ${lte(orders.checkAt, clock())}
    union all select from ${refunds} where ${lte(refunds.checkAt, clock())}`,
  run: reconcileBatch,
}

/** Asks the gateway about some of what is due. It goes on while there is more, until a 429, and backs off an outage. */
async function reconcileBatch(ctx: Context): Promise<Rest | undefined> {
  const dueOrders = await claimDueRows(ctx, orders, orders.id)
  const dueRefunds = await claimDueRows(ctx, refunds, refunds.paymentId)
  const outcomes = await Promise.allSettled([
    ...dueOrders.map((order) => checkOrder(ctx, order)),
    ...dueRefunds.map((refund) => advanceRefund(ctx, refund)),
  ])
  const failures = outcomes.filter((outcome) => outcome.status === 'rejected')
  if (failures[0])
    ctx.log.warn({ err: failures[0].reason, failures: failures.length }, 'the gateway could not be asked')
  const isShort = outcomes.some((outcome) => outcome.status === 'fulfilled' && outcome.value === 'short balance')
  if (isShort) await alertOfShortBalance(ctx)
  const lockedOut = failures.find(({ reason }) => gatewaySaid('bad_keys', reason))
  if (lockedOut) await alertOfBadKeys(ctx, lockedOut.reason)
  if (failures.length > Math.max(outcomes.length, BATCH) / 2) return { restMs: BACK_OFF_MS }
  const busy = failures.some(({ reason }) => gatewaySaid('busy', reason))
  return outcomes.length >= BATCH && !busy ? { restMs: 0 } : undefined
}

function alertOfBadKeys(ctx: Context, { message }: Error): Promise<void> {
  const text = msg('Payments and refunds wait until RAZORPAY_KEY_ID and RAZORPAY_KEY_SECRET are put right. {cause}', {
    cause: message,
  })
  return ctx.db.transact((tx) => raiseAlarm(ctx, tx, msg('Razorpay does not accept the keys'), text))
}

/** Newest first, so that a backlog does not keep a seat that is being paid for waiting. */
async function claimDueRows<Table extends typeof orders | typeof refunds>(
  { db, clock }: Context,
  table: Table,
  key: typeof orders.id | typeof refunds.paymentId,
): Promise<Table['$inferSelect'][]> {
  const rows: typeof orders | typeof refunds = table
  const due = db
    .select({ key })
    .from(rows)
    .where(lte(rows.checkAt, clock()))
    .orderBy(desc(rows.createdAt))
    .limit(BATCH)
    .for('no key update', { skipLocked: true })
  return db
    .update(rows)
    .set({ checkAt: secondsAfter(clock(), CLAIM_SECONDS) })
    .where(inArray(key, due))
    .returning()
}

async function checkOrder(ctx: Context, order: Order): Promise<void> {
  const now = ctx.clock()
  async function settleAndCompare(): Promise<Words[]> {
    const attempts = await settleOrder(ctx, order)
    return differencesFromGateway(ctx.db, order, attempts)
  }
  let found = await settleAndCompare()
  // Look again, since a payment or a refund can move between reading theirs and reading ours.
  if (found.length > 0) found = await settleAndCompare()
  const mismatchWords = found.length > 0 ? sentences(found) : null
  const mismatch = mismatchWords && inEnglish(mismatchWords)
  if (mismatch !== order.mismatch) await noteMismatch(ctx, order, mismatchWords)
  const age = (now.getTime() - order.createdAt.getTime()) / 1000
  const entry = await getEntry(ctx.db, order.entryId)
  const held = shownStatus(entry, now) === 'held'
  const wait = held ? CHECK_SECONDS : Math.min(Math.max(age, CHECK_SECONDS), LONGEST_WAIT_SECONDS)
  // A webhook that came meanwhile has made it due again, and that stands.
  await ctx.db
    .update(orders)
    .set({ checkAt: age > WATCHED_SECONDS && !mismatch ? null : secondsAfter(now, wait) })
    .where(and(eq(orders.id, order.id), eq(orders.checkAt, order.checkAt ?? now)))
}

function noteMismatch(ctx: Context, order: Order, mismatchWords: Words | null): Promise<void> {
  const mismatch = mismatchWords && inEnglish(mismatchWords)
  return ctx.db.transact(async (tx) => {
    await tx.update(orders).set({ mismatch, mismatchWords }).where(eq(orders.id, order.id))
    if (mismatchWords) await raiseAlarm(ctx, tx, msg('The books differ from the gateway'), mismatchWords)
  })
}

export async function paymentBacklog({ db, clock }: Context) {
  return {
    orders_due: await db.$count(orders, lte(orders.checkAt, clock())),
    orders_mismatched: await db.$count(orders, isNotNull(orders.mismatch)),
    refunds_failed: await db.$count(refunds, or(eq(refunds.status, 'failed'), eq(refunds.waitsFor, 'balance'))),
  }
}
