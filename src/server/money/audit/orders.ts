import { and, eq, inArray, isNotNull } from 'drizzle-orm'
import { type Context, secondsAfter } from '#platform/context.ts'
import { groupBy, inBatches } from '#platform/db/rows.ts'
import { type Gateway, GatewayError, type GatewayRefund, type Period } from '#platform/gateway/gateway.ts'
import { readPatiently } from '#platform/gateway/pages.ts'
import { inEnglish } from '#rules/reader.ts'
import { attemptsOf, differencesFromGateway, type Order, orders, refunds } from '../payments/index.ts'

const AT_ONCE = 8
/** Our clock and the gateway's may differ. */
const MARGIN_SECONDS = 86_400

/** Compares every order with its gateway. Gives how many it could, and a sentence for each difference. */
export async function auditOrders(ctx: Context): Promise<{ compared: number; findings: string[] }> {
  const opened = await ctx.db.select().from(orders).where(isNotNull(orders.gatewayOrderId)).orderBy(orders.createdAt)
  const findings: string[] = []
  let left = opened.length
  try {
    let suspects = opened
    const { gateway } = ctx
    const oldest = opened.find((order) => order.gateway === gateway?.name)
    if (gateway && oldest) {
      const period = { from: secondsAfter(oldest.createdAt, -MARGIN_SECONDS) }
      suspects = await notBorneOutByList(ctx, gateway, period, opened)
      left = suspects.length
      findings.push(...(await refundsStillPending(ctx, gateway, period)))
    }
    for (const batch of inBatches(suspects, AT_ONCE)) {
      const ofEach = await Promise.all(batch.map((order) => compareAfresh(ctx, order)))
      findings.push(...ofEach.flat())
      left -= batch.length
    }
  } catch (error) {
    if (!(error instanceof GatewayError)) throw error
    findings.push(`${left} of the orders could not be compared with the gateway. ${error.message}`)
  }
  return { compared: opened.length - left, findings }
}

/** The orders that need a look of their own: another gateway's, and those that differ, perhaps by the list's age alone. */
async function notBorneOutByList(ctx: Context, gateway: Gateway, period: Period, opened: Order[]): Promise<Order[]> {
  const listed = await gateway.listPayments(period)
  const attemptsByOrder = groupBy(listed, ({ orderId }) => orderId)
  const suspects: Order[] = []
  for (const order of opened) {
    const attempts = attemptsByOrder.get(order.gatewayOrderId) ?? []
    const differences = await differencesFromGateway(ctx.db, order, attempts)
    if (differences.length > 0 || order.gateway !== gateway.name) suspects.push(order)
  }
  return suspects
}

async function compareAfresh(ctx: Context, order: Order): Promise<string[]> {
  const attempts = await readPatiently(() => attemptsOf(ctx, order))
  const differences = await differencesFromGateway(ctx.db, order, attempts)
  return differences.map(inEnglish)
}

const isPending = ({ status }: GatewayRefund) => status === 'pending'

/** A payment counts a pending refund as refunded, so only the refund itself shows that it has not gone yet. */
async function refundsStillPending(ctx: Context, gateway: Gateway, period: Period): Promise<string[]> {
  const listed = await gateway.listRefunds(period)
  const pendingOn = new Set(listed.filter(isPending).map(({ paymentId }) => paymentId))
  const findings: string[] = []
  for (const paymentIds of inBatches([...pendingOn])) {
    const sentHere = and(inArray(refunds.paymentId, paymentIds), eq(refunds.status, 'processed'))
    const suspects = await ctx.db.select().from(refunds).where(sentHere)
    for (const { paymentId } of suspects) {
      const afresh = await readPatiently(() => gateway.refundsOf(paymentId))
      if (afresh.some(isPending)) {
        findings.push(`The refund of payment ${paymentId} is sent here, and pending at the gateway`)
      }
    }
  }
  return findings
}
