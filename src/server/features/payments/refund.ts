import { and, eq } from 'drizzle-orm'
import type { Job } from '#platform/jobs.ts'
import type { Id } from '#rules/ids.ts'
import { ledger, payments } from './tables.ts'

export const refundPayment: Job<{ gatewayPaymentId: string; tournamentId: Id<'tournament'> }> = {
  name: 'refund-payment',
  async run({ db, gateway, clock }, { gatewayPaymentId, tournamentId }) {
    if (!gateway) throw new Error('A refund is due, but no gateway is set up')
    await gateway.refund(gatewayPaymentId)
    await db.transact(async (tx) => {
      const [refunded] = await tx
        .update(payments)
        .set({ outcome: 'refunded', refundedAt: clock() })
        .where(and(eq(payments.gatewayPaymentId, gatewayPaymentId), eq(payments.outcome, 'refunding')))
        .returning()
      if (!refunded) return
      await tx.insert(ledger).values({
        tournamentId,
        kind: 'refund',
        reference: gatewayPaymentId,
        debit: 'refunds',
        credit: 'gateway',
        amount: refunded.amount,
        createdAt: clock(),
      })
    })
  },
}
