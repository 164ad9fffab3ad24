import { and, eq, gt, lte, sql } from 'drizzle-orm'
import { type Context, secondsAfter } from '#platform/context.ts'
import type { GatewayChargeback } from '#platform/gateway/gateway.ts'
import type { Task } from '#platform/scheduler.ts'
import { isUndecided } from '#rules/chargebacks.ts'
import { msg } from '#rules/messages.ts'
import { chargebacksOf, payments, raiseAlarm } from '../payments/index.ts'
import { type Chargeback, chargebacksById, onOurPayments } from './queries.ts'
import { recordChargeback } from './record.ts'
import { chargebackPolls } from './tables.ts'

const POLL_SECONDS = 900
/** A poll that a process has claimed is due again after this, which is how it outlives that process. */
const CLAIM_SECONDS = 60
/** Waits double from 2 seconds up to a poll's, so this is about an hour of trouble. */
const TRIES_BEFORE_ALERT = 13
const POLLS_A_DAY = 86_400 / POLL_SECONDS

/**
 * Webhooks come in any order, so one is believed only where it can undo nothing: of an undecided chargeback that is new
 * to us, or that an open one needs more evidence. The rest is read from the gateway's list, at once.
 */
export async function noteChargeback(ctx: Context, report: GatewayChargeback): Promise<void> {
  const [ours] = await onOurPayments(ctx.db, [report])
  if (!ours) return
  const ofPayment = await chargebacksOf(ctx.db, report.paymentId)
  const known = ofPayment.find(({ gatewayChargebackId }) => gatewayChargebackId === report.id)
  const isNew = !known && isUndecided(report)
  const isSentBack = report.needsMoreEvidence && known?.status === 'open' && !known.needsMoreEvidence
  if (isNew || isSentBack) await recordChargeback(ctx, report, known)
  await ctx.db.update(chargebackPolls).set({ checkAt: ctx.clock() })
}

/** Reads the whole list, since a chargeback can come months after its payment, and a decided one can open again. */
export const pollChargebacks: Task = {
  name: 'polling chargebacks',
  due({ gateway, clock }) {
    if (!gateway?.chargebacks) return sql`select where false`
    const notYet = and(eq(chargebackPolls.gateway, gateway.name), gt(chargebackPolls.checkAt, clock()))
    return sql`select from ${payments} where not exists (select from ${chargebackPolls} where ${notYet})`
  },
  run: poll,
}

async function poll(ctx: Context): Promise<void> {
  const { db, clock, gateway } = ctx
  if (!gateway?.chargebacks) return
  const claim = { checkAt: secondsAfter(clock(), CLAIM_SECONDS) }
  const [claimed] = await db
    .insert(chargebackPolls)
    .values({ ...claim, gateway: gateway.name })
    .onConflictDoUpdate({
      target: chargebackPolls.gateway,
      set: claim,
      setWhere: lte(chargebackPolls.checkAt, clock()),
    })
    .returning()
  if (!claimed) return

  // A webhook that came meanwhile has made it due again, and that stands.
  const stillClaimed = and(eq(chargebackPolls.gateway, gateway.name), eq(chargebackPolls.checkAt, claim.checkAt))
  const pollAgainIn = (seconds: number, tries = 0) =>
    db
      .update(chargebackPolls)
      .set({ checkAt: secondsAfter(clock(), seconds), tries })
      .where(stillClaimed)

  try {
    const known = await chargebacksById(db)
    const listed = await gateway.chargebacks()
    const allRecorded = await recordChanges(ctx, listed, known)
    await pollAgainIn(allRecorded ? POLL_SECONDS : 0)
  } catch (error) {
    const tries = claimed.tries + 1
    await pollAgainIn(Math.min(2 ** tries, POLL_SECONDS), tries)
    if (tries % POLLS_A_DAY === TRIES_BEFORE_ALERT) await alertOfBlindness(ctx, error)
    throw error
  }
}

async function recordChanges(ctx: Context, listed: GatewayChargeback[], known: Map<string, Chargeback>) {
  const changed = listed.filter((theirs) => hasChanged(theirs, known.get(theirs.id)))
  let allRecorded = true
  for (const report of await onOurPayments(ctx.db, changed)) {
    const recorded = await recordChargeback(ctx, report, known.get(report.id))
    allRecorded &&= recorded
  }
  return allRecorded
}

function hasChanged(theirs: GatewayChargeback, ours?: Chargeback): boolean {
  return (
    theirs.status !== ours?.status ||
    theirs.amount !== ours.amount ||
    theirs.deducted !== ours.deducted ||
    theirs.respondBy?.getTime() !== ours.respondBy?.getTime()
  )
}

function alertOfBlindness(ctx: Context, error: unknown): Promise<void> {
  const cause = error instanceof Error ? error.message : String(error)
  const text = msg("The list of chargebacks cannot be read, so look under Disputes in Razorpay's dashboard. {cause}", {
    cause,
  })
  return ctx.db.transact((tx) => raiseAlarm(ctx, tx, msg('Chargebacks cannot be followed'), text))
}
