import {
  isRefundRecordedAs,
  listFailingRefunds,
  recordRefund,
  refuseIfPaidAtGateway,
  resumeRefund,
  retryAllRefunds,
  retryRefund,
  stopRefund,
} from '#money/payments/index.ts'
import { getUser, operatorOnly } from '#people/accounts/index.ts'
import type { Context } from '#platform/context.ts'
import type { Route } from '#platform/http/router.ts'
import { msg } from '#rules/messages.ts'
import { formatMoney } from '#rules/money.ts'
import { logAsOperator, operatorName } from './log.ts'

export function refundRoutes(route: Route, ctx: Context): void {
  route('GET /operator/refunds', operatorOnly, ({ query }) => listFailingRefunds(ctx.db, query))

  route('POST /operator/refunds/retry', operatorOnly, ({ caller }) =>
    logAsOperator(ctx, caller.userId, async (tx) => {
      const retried = await retryAllRefunds(ctx, tx)
      return msg('Retried {count, plural, one {# refund} other {# refunds}}', { count: retried.length })
    }),
  )

  route('POST /operator/refunds/:paymentId/retry', operatorOnly, ({ caller, params: { paymentId } }) =>
    logAsOperator(ctx, caller.userId, async (tx) => {
      const amount = await retryRefund(ctx, tx, paymentId)
      return msg('Retried the refund of {amount} on {paymentId}', { amount: formatMoney(amount), paymentId })
    }),
  )

  route('POST /operator/refunds/:paymentId/stop', operatorOnly, async ({ caller, params: { paymentId }, body }) => {
    await refuseIfPaidAtGateway(ctx, paymentId)
    const operator = await getUser(ctx.db, caller.userId)
    return logAsOperator(ctx, caller.userId, async (tx) => {
      const amount = await stopRefund(tx, paymentId, operatorName(operator), body.amount)
      return msg('Stopped the refund of {amount} on {paymentId}, to pay it another way', {
        amount: formatMoney(amount),
        paymentId,
      })
    })
  })

  route('DELETE /operator/refunds/:paymentId/stop', operatorOnly, ({ caller, params: { paymentId } }) =>
    logAsOperator(ctx, caller.userId, async (tx) => {
      const amount = await resumeRefund(ctx, tx, paymentId)
      return msg('Gave the refund of {amount} on {paymentId} back to the gateway', {
        amount: formatMoney(amount),
        paymentId,
      })
    }),
  )

  route('PUT /operator/refunds/:paymentId/transfer', operatorOnly, async ({ caller, params: { paymentId }, body }) => {
    const isRepeat = await isRefundRecordedAs(ctx.db, paymentId, body.reference)
    if (isRepeat) return { message: msg('This transfer is already recorded') }
    return logAsOperator(ctx, caller.userId, async (tx) => {
      const amount = await recordRefund(ctx, tx, paymentId, body)
      return msg('Paid the refund of {amount} on {paymentId} another way, as {reference}', {
        amount: formatMoney(amount),
        paymentId,
        reference: body.reference,
      })
    })
  })
}
